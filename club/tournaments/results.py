"""A game's result reaches its tournament."""

from typing import Any

from django.db import transaction

from club.base.transactions import writing
from club.games import policy
from club.games.models import Game, Status
from club.live.presence import LOBBY_CHANGED
from club.server import push

from .jobs import ADVANCE
from .models import Entrant, Pairing, Tournament

R = Pairing.Result
LIST_GROUP = "tournaments"


def tournament_group(tournament_id: str) -> str:
    return f"tournament.{tournament_id}"


def note_result(game: Game, **kwargs: Any) -> None:
    if (tournament_id := game.tournament_id) is None:
        return
    Pairing.objects.filter(game=game).update(result=_result_of(game))
    if (absent := policy.forfeiter(game)) and absent.user_id and game.reason == "timeout":
        # A Swiss stops pairing someone who is not there. They can join again.
        entry = Entrant.objects.filter(tournament=tournament_id, user=absent.user_id)
        entry.filter(tournament__format=Tournament.Format.SWISS).update(withdrawn=True)
    # After the commit, so that games never wait for each other at the job's row.
    transaction.on_commit(lambda: wake(tournament_id), robust=True)


def wake(tournament_id: str) -> None:
    with writing():
        for running in Tournament.objects.filter(pk=tournament_id, status=Status.PLAYING):
            ADVANCE.schedule(running.id, running.organiser_id)
        tell_pages(tournament_id)


def tell_pages(tournament_id: str) -> None:
    changed = [push.nudge(tournament_group(tournament_id)), push.nudge(LIST_GROUP), LOBBY_CHANGED]
    transaction.on_commit(lambda: push.send(changed))


def _result_of(game: Game) -> str:
    if game.status != Status.FINISHED:
        return R.VOID
    first, second = game.seating
    if first.won == second.won:
        return R.DRAWN
    if absent := policy.forfeiter(game):
        return R.FIRST_FORFEITED if absent is first else R.SECOND_FORFEITED
    return R.FIRST_WON if first.won else R.SECOND_WON
