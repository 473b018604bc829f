"""Sitting down at a table that waits, getting up again, and filling a seat that was declined."""

from datetime import datetime

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, Invalid, NotFound

from .. import clock, policy, pushes, switches
from ..conflicts import GameOver, SeatTaken, StaleVersion
from ..models import Channel, Game, Seat
from . import stand_ins
from .changes import publish
from .locking import locked, seat_of
from .outcomes import call_off
from .tables import begin_if_full, check_seats, seat_for


def join(game_id: str, user: User) -> Game:
    """Take one's invited seat, or an open one. Joining twice is joining once."""
    with locked(game_id) as (game, now):
        seat = game.seat_of(user)
        _require_live(game, seat)
        if seat is None and stand_ins.take_back(game, user, now):
            return game
        seat = seat or next((each for each in game.seating if each.is_open), None)
        if seat is None:
            raise SeatTaken(_("Every seat is taken or promised, but you can watch."), game, None)
        if not seat.joined:
            _require_company(game, user)
            seat.user, seat.joined, seat.declined = user, True, None
            check_seats(game, game.seating)
            seat.save()
            _changed(game, now)
    return game


def leave(game_id: str, user: User) -> Game:
    """Get up from someone else's table. Leaving twice is leaving once."""
    with locked(game_id) as (game, now):
        seat = game.seat_of(user)
        _require_waiting(game, seat)
        if seat and permissions.may_manage_table(user, game):
            raise Forbidden(_("This is your own table. Withdraw it instead."))
        if seat and seat.joined:
            _get_up(seat)
            _changed(game, now)
    return game


def decline(game_id: str, user: User, channel: Channel, reason: str = "") -> Game:
    """Refuse an invitation. Someone who has sat down, and gives no reason, only gets up again."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        _require_waiting(game, seat)
        if permissions.may_manage_table(user, game):
            call_off(game, "withdrawn", seat, channel, now)
        elif seat.joined and not (seat.reserved and reason):
            _get_up(seat)
        elif policy.outlives_a_decline(game):
            seat.joined, seat.declined = False, reason or seat.declined or ""
            seat.save()
        else:
            game.note = reason
            call_off(game, "declined", seat, channel, now)
        publish(game, lobby=True)
    return game


def refill(game_id: str, host: User, index: int, player: str | None, version: int | None) -> Game:
    """Give a declined or open seat to an account or a computer, or with None to anyone."""
    with locked(game_id) as (game, now):
        old, new = _hosted_seat(game, host, index), seat_for(game, host, player)
        if old.declined is None and (old.user, old.level) == (new.user, new.level):
            return game
        _require_vacant(game, host, old, version)
        new.pk, new.index, new.initial, game.seating[index] = old.pk, index, old.initial, new
        check_seats(game, game.seating)
        switches.require_game(game.kind, host, [new])
        new.save(force_update=True)
        _changed(game, now)
    return game


def remove(game_id: str, host: User, index: int, version: int | None) -> Game:
    """Go on without a declined or open seat. The later seats move up."""
    with locked(game_id) as (game, now):
        _require_vacant(game, host, _hosted_seat(game, host, index), version)
        if len(game.seating) - 1 not in game.seat_counts:
            raise Invalid(_("Too few seats would be left. Invite someone else instead."))
        game.seating.pop(index).delete()
        for seat in game.seating[index:]:
            seat.index -= 1
            seat.save(update_fields=["index"])
        clock.wind_up(game)
        game.start(len(game.seating))
        _changed(game, now)
    return game


def dismiss(game_id: str, host: User) -> Game:
    """Stop telling the host that an invitation was declined."""
    with locked(game_id) as (game, _now):
        _require_host(game, host)
        if game.is_over and not game.dismissed:
            game.dismissed = True
            publish(game)
    return game


def _get_up(seat: Seat) -> None:
    if seat.user_id:
        pushes.tell_leaver(seat.user_id)
    seat.user, seat.joined = seat.user if seat.reserved else None, False
    seat.save()


def _changed(game: Game, now: datetime) -> None:
    begin_if_full(game, now)
    publish(game, lobby=True)


def _hosted_seat(game: Game, host: User, index: int) -> Seat:
    _require_host(game, host)
    if index >= len(game.seating):
        raise NotFound(_("There is no such seat."))
    return game.seating[index]


def _require_host(game: Game, user: User) -> None:
    permissions.require(permissions.may_manage_table(user, game), _("Only the host can do that."))


def _require_vacant(game: Game, host: User, seat: Seat, version: int | None) -> None:
    own = game.seat_of(host)
    if version is not None and version != game.version:
        raise StaleVersion(_("The table has changed. Look again."), game, own)
    _require_waiting(game, own)
    if not seat.is_open and seat.declined is None:
        raise SeatTaken(_("That seat is taken or promised."), game, own)
    _require_company(game, host)


def _require_company(game: Game, asker: User) -> None:
    switches.require_game(game.kind, asker, (seat for seat in game.seating if seat.joined))
    for seat in game.seating:
        if seat.joined and seat.user and not permissions.is_enabled(seat.user):
            raise Forbidden(_("%(name)s cannot play, so this game cannot start.") % {"name": seat})


def _require_live(game: Game, seat: Seat | None) -> None:
    if game.is_over:
        raise GameOver(_("This game is over, or its invitation has ended."), game, seat)


def _require_waiting(game: Game, seat: Seat | None) -> None:
    _require_live(game, seat)
    if game.is_playing:
        raise Forbidden(_("The game has started. Abort or resign it instead."))
