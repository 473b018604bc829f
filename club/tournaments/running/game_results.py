"""A game's result reaches its tournament."""

from typing import Any

from django.db import transaction
from django.db.models import Q

from club.base.transactions import writing
from club.games import policy
from club.games.models import Game, Status

from .. import pushes
from ..models import Entrant, Pairing, Tournament
from ..models.pairing import R
from ..selectors import for_update
from . import rounds


def note_result(game: Game, **kwargs: Any) -> None:
    if (tournament_id := game.tournament_id) is None:
        return
    Pairing.objects.filter(game=game).update(result=_result_of(game))
    if absent := _stayed_away(game):
        # They are not paired again until they join again. Where there is wood, the organiser says.
        entries = Entrant.objects.filter(tournament=tournament_id, user__in=absent)
        swiss = Q(tournament__format=Tournament.Format.SWISS)
        entries.filter(swiss, tournament__boards=Tournament.Boards.SCREEN).update(withdrawn=True)
        entries.filter(tournament__format=Tournament.Format.ARENA).update(paused=True)
    # After the commit, so that games never wait for each other at the tournament's rows.
    transaction.on_commit(lambda: follow_up(tournament_id), robust=True)


def follow_up(tournament_id: str) -> None:
    with writing():
        # While there is a draft no game is in play, so this result was a correction.
        for drafted in for_update().filter(pk=tournament_id, next_round=Tournament.Next.DRAFT):
            rounds.pair_afresh(drafted)
            drafted.save()
        for tournament in Tournament.objects.filter(pk=tournament_id):
            pushes.wake(tournament)


def _stayed_away(game: Game) -> list[int | None]:
    """The accounts whose time for a first turn ran out."""
    if game.reason == "nobody_came":
        return [seat.user_id for seat in game.seating]
    absent = policy.forfeiter(game)
    return [absent.user_id] if absent and game.reason == "timeout" else []


def _result_of(game: Game) -> str:
    if game.status != Status.FINISHED:
        return R.BOTH_FORFEITED if game.reason == "nobody_came" else R.VOID
    first, second = game.seating
    if first.won == second.won:
        return R.DRAWN
    if absent := policy.forfeiter(game):
        return R.FIRST_FORFEITED if absent is first else R.SECOND_FORFEITED
    return R.FIRST_WON if first.won else R.SECOND_WON
