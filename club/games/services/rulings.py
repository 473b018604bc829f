"""What organisers and teachers do to games. It takes the path of play, so players see it live."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import Club, User
from club.base.plays import Played
from club.base.refusals import Invalid
from club.base.transactions import writing

from .. import clock, policy
from ..conflicts import GameOver
from ..models import Channel, Game, Move, Status
from ..selectors import find_game
from . import downtime, pauses, repairs
from .changes import publish, record
from .locking import locked
from .outcomes import end


def rule(
    game_id: str,
    organiser: User,
    winners: Collection[int] | None,
    reason: str,
    *,
    if_playing: bool = False,
) -> Game:
    """End a game, or correct how it ended. No winners is a draw, and None calls the game off."""
    if not reason.strip():
        raise Invalid.field("reason", _("Give a reason: the players will read it."))
    with locked(game_id, even_if_damaged=True) as (game, now):
        require_authority(organiser, game)
        if if_playing and not game.is_playing:
            return game
        if winners is not None and game.started_at is None:
            raise Invalid(_("This game never started, so it can only be called off."))
        if not set(winners or ()) <= set(range(len(game.seating))):
            raise Invalid.field("winners", _("There is no such seat."))
        adjudicate(game, now, organiser, winners, reason)
    return game


def adjudicate(
    game: Game, now: datetime, organiser: User, winners: Collection[int] | None, reason: str
) -> None:
    """The ruling itself, on a locked game."""
    if game.damaged:
        repairs.salvage(game)
    else:
        clock.stop(game, now)
    if game.is_playing:
        game.no_show = policy.absentee(game)
    elif game.status == Status.ABORTED and winners is not None:
        # Another rematch may have taken its place meanwhile.
        game.rematch_of = None
    game.ended_by = None
    set_result(game, now, organiser, winners, reason)


def set_result(
    game: Game, now: datetime, organiser: User, winners: Collection[int] | None, reason: str = ""
) -> None:
    """Record who ruled what, and end the game so."""
    game.note = reason.strip()[:200]
    ruling = {
        "winners": winners if winners is None else sorted(winners),
        "by": organiser.pk,
        "reason": game.note,
    }
    record(game, Move.Type.RULING, None, Channel.DESK, Played("", ruling))
    status = Status.ABORTED if winners is None else Status.FINISHED
    end(game, status, "adjudication", now, winners or ())
    publish(game)


def require_authority(user: User, game: Game) -> None:
    detail = _("Only an organiser, or a teacher of the class that it was paired for, can rule.")
    permissions.require(permissions.may_rule(user, game), detail)


def decide(
    game_id: str,
    user: User,
    winners: Collection[int] | None,
    reason: str,
    *,
    if_playing: bool = False,
) -> Game:
    """A person's own ruling, which is logged. To repeat the one that stands changes nothing."""
    downtime.catch_up()
    with writing():
        game = find_game(game_id, lock=True)
        require_authority(user, game)
        if _stands(game, winners, reason):
            return game
        game = rule(game_id, user, winners, reason, if_playing=if_playing)
        if game.just_ended:
            _log(user, game)
            return game
    detail = _("The game has ended meanwhile. Look at its result first.")
    raise GameOver(detail, game, game.seat_of(user))


def _stands(game: Game, winners: Collection[int] | None, reason: str) -> bool:
    won = {seat.index for seat in game.seating if seat.won}
    same = winners is None if game.status == Status.ABORTED else winners is not None
    is_ruled = game.reason == "adjudication" and not game.damaged
    return is_ruled and same and won == set(winners or ()) and game.note == reason.strip()


def _log(user: User, game: Game) -> None:
    if game.status == Status.ABORTED:
        audit.log(user, game, gettext_noop("Ruled it off: %(reason)s"), reason=game.note)
    elif not any(seat.won for seat in game.seating):
        audit.log(user, game, gettext_noop("Ruled a draw: %(reason)s"), reason=game.note)
    for seat in game.seating:
        if seat.won:
            deed = gettext_noop("Ruled a win for %(name)s: %(reason)s")
            audit.log(user, game, deed, name=seat, reason=game.note)


def pause_clocks(organiser: User, paused: bool) -> None:
    """Stop time for every game, or let it run on. Moves can still be made."""
    permissions.require(permissions.may_run_club(organiser))
    downtime.catch_up()
    with writing():
        club, now = Club.lock(), timezone.now()
        if paused == (club.paused_at is not None):
            return
        club.paused_at = now if paused else None
        club.save()
        if paused:
            audit.log(organiser, club, gettext_noop("Paused every clock."))
        else:
            audit.log(organiser, club, gettext_noop("Resumed every clock."))
        pauses.settle()
