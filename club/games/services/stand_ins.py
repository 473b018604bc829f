"""A computer in the seat of someone who has left a casual table, until they come back."""

from datetime import datetime

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.plays import Played
from club.base.refusals import Forbidden
from club.live import presence

from .. import clock, policy
from ..models import Channel, Game, Move, Seat
from ..models.seat import name_computers
from .changes import call_computer, publish, record
from .locking import locked, require_playing, seat_of


def seat_computer(game_id: str, user: User, index: int, channel: Channel) -> Game:
    """Any one of those who play on may ask. Asking twice is asking once."""
    with locked(game_id) as (game, now):
        asker = seat_of(game, user)
        require_playing(game, asker)
        if any(seat.index == index and seat.stands_in_for_id for seat in game.seating):
            return game
        if index not in policy.vacated_seats(game, asker.index):
            raise Forbidden(_("A computer takes only the seat of someone who left a casual game."))
        seat = game.seating[index]
        if seat.departed:
            record(game, Move.Type.RETURN, seat, channel, game.bring_back(index))
            if game.is_timed:
                game.clocks[index] = clock.full_time(game, seat)
        seat.user, seat.stands_in_for, seat.level = None, seat.user, game.stand_in_level
        # Or resigning would be a way to change one's cards.
        seat.is_kept, seat.departed = not seat.departed, False
        _hand_over(game, seat, "computer", channel, now)
    return game


def take_back(game: Game, user: User, now: datetime) -> bool:
    """For a locked game. False if no computer keeps a seat for them."""
    seat = next((each for each in game.seating if each.stands_in_for_id == user.pk), None)
    if seat is None or seat.departed or not seat.is_kept:
        return False
    presence.arrive(user)
    seat.user, seat.stands_in_for, seat.level, seat.is_kept = user, None, None, False
    _hand_over(game, seat, "player", Channel.PAGE, now)
    return True


def _hand_over(game: Game, seat: Seat, to: str, channel: Channel, now: datetime) -> None:
    seat.save()
    name_computers(game.seating, always=game.names_computers)
    record(game, Move.Type.HANDOVER, seat, channel, Played(to))
    # Whatever was being thought out for the seat's last holder is now stale.
    game.hint, game.moved_version = None, game.version + 1
    call_computer(game, now)
    publish(game, lobby=True)
