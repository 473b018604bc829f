"""Making a game and filling its seats."""

import random
import re
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone

from club.accounts.models import Club, User
from club.api.inputs import validate
from club.base.refusals import Forbidden, Invalid, Throttled
from club.base.transactions import writing

from .. import clock as clocks
from .. import signals
from ..conflicts import GameOver, SeatTaken
from ..models import Channel, Game, Seat, Status
from ..playable import Json
from ..registry import GAME_TYPES
from .changes import begin_turn, publish
from .locking import locked, seat_of
from .outcomes import call_off

MOST_LIVE_GAMES = 500


def create(
    host: User,
    game: str,
    seats: Sequence[str | None],
    *,
    options: Json | None = None,
    clock: Json | None = None,
    rated: bool = False,
    shuffle_seats: bool = False,
    listed: bool = True,
    rematch_of: Game | None = None,
) -> Game:
    """Each seat is a user's name, `computer:LEVEL`, or None for anyone."""
    with writing():
        _check_limit(host)
        table = draft(game, host, options, clock, rated, len(seats))
        table.rematch_of = rematch_of
        table.seating = _seating(table, host, seats, shuffle_seats)
        table.listed = listed and any(seat.is_open for seat in table.seating)
        return open_table(table)


def draft(
    kind: str, host: User, options: Json | None, clock: Json | None, rated: bool, seats: int
) -> Game:
    """An unsaved game with checked terms, and no seats yet."""
    game = GAME_TYPES[kind](kind=kind, host=host, rated=rated, listed=False)
    game.options = validate(game.options_input, options or {}, "options")
    game.commitment, game.paused_at = game.seed_digest, Club.get().paused_at
    clocks.set_up(game, seats, clock, game.created_at)
    game.check_setup()
    return game


def open_table(game: Game) -> Game:
    """Save a draft with its `seating`. It starts at once if everyone has joined."""
    game.start(len(game.seating))
    game.save(force_insert=True)
    Seat.objects.bulk_create(game.seating)
    _begin_if_full(game, timezone.now())
    publish(game, lobby=True)
    return game


def join(game_id: str, user: User) -> Game:
    """Take one's invited seat, or an open one. Joining twice is joining once."""
    with locked(game_id) as (game, now):
        seat = game.seat_of(user)
        if game.is_over:
            raise GameOver("This game is over, or its invitation has ended.", game, seat)
        seat = seat or next((each for each in game.seating if each.is_open), None)
        if seat is None:
            raise SeatTaken("Every seat is taken or promised, but you can watch.", game, None)
        if not seat.joined:
            seat.user, seat.joined = user, True
            seat.save()
            _begin_if_full(game, now)
            publish(game, lobby=True)
    return game


def decline(game_id: str, user: User, channel: Channel, reason: str = "") -> Game:
    """Refuse an invitation. At someone else's open table, get up again and leave the seat open."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        if game.is_over:
            raise GameOver("This game is over, or its invitation has ended.", game, seat)
        if game.is_playing:
            raise Forbidden("The game has started. Abort or resign it instead.")
        if game.host_id == user.pk:
            call_off(game, "withdrawn", seat, channel, now)
        elif seat.joined and (game.listed or any(each.is_open for each in game.seating)):
            seat.user, seat.joined = None, False
            seat.save()
        else:
            game.note = reason
            call_off(game, "declined", seat, channel, now)
        publish(game, lobby=True)
    return game


def _check_limit(host: User) -> None:
    """Only the games that someone made count, so nobody can use up another's allowance."""
    hosted = Game.objects.filter(
        status__in=[Status.WAITING, Status.PLAYING], host=host, tournament=None
    )
    if not host.is_organiser and hosted.count() >= MOST_LIVE_GAMES:
        raise Throttled(f"You have started {MOST_LIVE_GAMES} games that are not over. End some.")


def _begin_if_full(game: Game, now: datetime) -> None:
    if all(seat.joined for seat in game.seating):
        game.status, game.started_at = Status.PLAYING, now
        game.yet_to_move = [seat.index for seat in game.seating]
        begin_turn(game, now)
        signals.started.send(Game, game=game)


def _seating(game: Game, host: User, names: Sequence[str | None], shuffle: bool) -> list[Seat]:
    counts = game.seat_counts
    if len(names) not in counts:
        allowed = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0]
        raise Invalid.field("seats", f"{game.title} takes {allowed} seats, not {len(names)}.")
    seats = [seat_for(game, host, name) for name in names]
    users = [seat.user for seat in seats if seat.user]
    if len(set(users)) < len(users):
        raise Invalid.field("seats", "Nobody can take two seats in one game.")
    if host not in users and not host.is_organiser:
        raise Forbidden(f"Take one of the seats yourself, as {host}: you are not an organiser.")
    if game.rated and any(seat.is_computer for seat in seats):
        raise Invalid.field("rated", "A game with a computer cannot be rated.")
    if shuffle:
        random.SystemRandom().shuffle(seats)
    for index, seat in enumerate(seats):
        seat.index = index
    return seats


def seat_for(game: Game, host: User, name: str | None) -> Seat:
    """An unsaved seat for a name as the API takes it."""
    if name is None:
        return Seat(game=game)
    if computer := re.fullmatch(r"computer(?::(.*))?", name, re.IGNORECASE):
        levels, digits = game.computer.levels(), re.fullmatch(r"[0-9]{1,3}", computer[1] or "")
        if digits and (objection := game.computer.objection(int(digits[0]), game.options)):
            raise Invalid.field("seats", objection)
        if computer[1] not in map(str, levels):
            choices = ", ".join(f"computer:{level}" for level in levels)
            raise Invalid.field("seats", f"The computers for {game.title} are {choices}.")
        return Seat(game=game, level=int(computer[1]), joined=True)
    user = User.objects.named(name)
    if user is None or not user.is_active:
        raise Invalid.field("seats", f"Nobody here is called {name}.")
    if not host.may_challenge(user):
        raise Forbidden(f"The owner of {user} does not let you challenge it.")
    return Seat(game=game, user=user, joined=user == host)
