"""What an organiser may do to games. It takes the same path as play, so players see it live."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import Club, User
from club.base.refusals import Invalid
from club.base.transactions import writing

from .. import clock, policy
from ..models import Channel, Game, Move, Status
from ..playable import Played
from . import downtime, repairs
from .changes import publish, record
from .locking import locked
from .outcomes import end


def rule(game_id: str, organiser: User, winners: Collection[int] | None, reason: str) -> Game:
    """End a game, or correct how it ended. No winners is a draw, and None calls the game off."""
    if not reason.strip():
        raise Invalid.field("reason", _("Give a reason: the players will read it."))
    with locked(game_id, even_if_damaged=True) as (game, now):
        permissions.require(permissions.may_rule(organiser, game))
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
        live = Game.objects.filter(status__in=[Status.WAITING, Status.PLAYING])
        for game in live.select_for_update().prefetch_related("seats").order_by("pk"):
            if game.deadline and game.paused_at:
                game.deadline += now - game.paused_at
            game.paused_at = club.paused_at
            publish(game)
