"""Making a game."""

import random
import re
from collections.abc import Sequence
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.api.inputs import validate
from club.base.refusals import Forbidden, Invalid, Throttled
from club.base.transactions import writing
from club.base.wording import say

from .. import clock as clocks
from .. import matching, policy, signals, switches
from ..models import Game, Seat, Status
from ..playable import Json
from ..registry import GAME_TYPES
from . import downtime, pauses
from .changes import begin_turn, publish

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
    time_odds: Sequence[int] | None = None,
    rematch_of: Game | None = None,
) -> Game:
    """Each seat is a user's name, `computer:LEVEL`, `computer:auto`, or None for anyone."""
    with writing():
        _check_limit(host)
        table = draft(game, host, options, clock, rated, len(seats))
        table.rematch_of, table.listed = rematch_of, listed
        table.seating = _seating(table, host, seats, time_odds, shuffle_seats)
        clocks.wind_up(table)
        switches.require_game(game, host, table.seating)
        return open_table(table)


def draft(
    kind: str, host: User, options: Json | None, clock: Json | None, rated: bool, seats: int
) -> Game:
    """An unsaved game with checked terms, and no seats yet."""
    downtime.catch_up()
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
    begin_if_full(game, timezone.now())
    publish(game, lobby=True)
    return game


def _check_limit(host: User) -> None:
    """Only the games that someone made count, so nobody can use up another's allowance."""
    hosted = Game.objects.filter(
        status__in=[Status.WAITING, Status.PLAYING], host=host, tournament=None
    )
    if not permissions.may_seat_others(host) and hosted.count() >= MOST_LIVE_GAMES:
        detail = _("You have started %(most)d games that are not over. End some.")
        raise Throttled(detail % {"most": MOST_LIVE_GAMES})


def begin_if_full(game: Game, now: datetime) -> None:
    if all(seat.joined for seat in game.seating):
        game.status, game.started_at = Status.PLAYING, now
        game.yet_to_move = [seat.index for seat in game.seating]
        pauses.hold_if_paused(game, now)
        begin_turn(game, now)
        signals.started.send(Game, game=game)


def check_seats(game: Game, seats: list[Seat]) -> None:
    users = [seat.user for seat in seats if seat.user]
    if len(set(users)) < len(users):
        raise Invalid.field("seats", _("Nobody can take two seats in one game."))
    if game.rated and not policy.may_be_rated(seats):
        raise Invalid.field("rated", _("A game with a computer or a guest cannot be rated."))


def _seating(
    game: Game, host: User, names: Sequence[str | None], odds: Sequence[int] | None, shuffle: bool
) -> list[Seat]:
    if len(names) not in game.seat_counts:
        raise Invalid.field("seats", _wrong_count(game, len(names)))
    seats = [seat_for(game, host, name) for name in matching.resolve(game, host, names)]
    check_seats(game, seats)
    if odds is not None:
        _give_odds(game, seats, odds)
    if not any(seat.user == host for seat in seats) and not permissions.may_seat_others(host):
        detail = _("Take one of the seats yourself, as %(name)s: you are not an organiser.")
        raise Forbidden(detail % {"name": host})
    if shuffle:
        random.SystemRandom().shuffle(seats)
    for index, seat in enumerate(seats):
        seat.index = index
    return seats


def _give_odds(game: Game, seats: list[Seat], odds: Sequence[int]) -> None:
    if game.clock_initial is None or len(odds) != len(seats):
        detail = _("Time odds need a clock of minutes, and a time for each seat.")
        raise Invalid.field("time_odds", detail)
    if set(odds) == {game.clock_initial}:
        return
    if game.rated:
        raise Invalid.field("rated", _("A game with time odds cannot be rated."))
    for seat, seconds in zip(seats, odds, strict=True):
        seat.initial = seconds


def _wrong_count(game: Game, given: int) -> str:
    least, most = game.seat_counts[0], game.seat_counts[-1]
    if least == most:
        detail = _("%(game)s takes %(most)d seats, not %(given)d.")
    else:
        detail = _("%(game)s takes %(least)d to %(most)d seats, not %(given)d.")
    return detail % {"game": game.title, "least": least, "most": most, "given": given}


def seat_for(game: Game, host: User, name: str | None) -> Seat:
    """An unsaved seat for a name as the API takes it."""
    if name is None:
        return Seat(game=game)
    if computer := re.fullmatch(r"computer(?::(.*))?", name, re.IGNORECASE):
        return Seat(game=game, level=_level(game, computer[1] or ""), joined=True)
    user = User.objects.named(name) or User.objects.shown_as(name)
    if user is None or not permissions.is_enabled(user) or _is_uninvitable(game, user):
        raise Invalid.field("seats", _("Nobody here is called %(name)s.") % {"name": name})
    if not permissions.may_challenge(host, user):
        raise Forbidden(_("The owner of %(bot)s does not let you challenge it.") % {"bot": user})
    return Seat(game=game, user=user, joined=user == host, reserved=True)


def _is_uninvitable(game: Game, user: User) -> bool:
    """A guest is invited only to a rematch."""
    return user.is_guest and not permissions.may_open_game(user, game.rematch_of_id or "")


def _level(game: Game, text: str) -> int:
    levels, is_number = game.computer.levels(), re.fullmatch(r"[0-9]{1,3}", text)
    if is_number and (objection := game.computer.objection(int(text), game.options)):
        raise Invalid.field("seats", say(objection))
    if text not in map(str, (*levels, *game.computer.steps)):
        choices = ", ".join(f"computer:{level}" for level in levels)
        detail = _("The computers for %(game)s are %(choices)s.")
        raise Invalid.field("seats", detail % {"game": game.title, "choices": choices})
    return int(text)
