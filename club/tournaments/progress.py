"""What a running tournament does by itself. It follows from the rows, so a crash loses nothing."""

import logging
from collections import Counter
from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from club.base.transactions import writing
from club.games import policy
from club.games.models import Game, Seat, Status
from club.games.referee import bells
from club.games.services import tables
from club.live.presence import LOBBY_CHANGED
from club.server import push

from . import swiss
from .models import Entrant, Pairing, Tournament
from .standings import standings

logger = logging.getLogger(__name__)

R = Pairing.Result
# The safety net, for a result whose wake-up call was lost in a crash.
LOOK_AGAIN = timedelta(seconds=5)
# In one transaction, so that moves are not kept waiting.
MOST_STARTS = 10


def note_result(game: Game, **kwargs: Any) -> None:
    if game.tournament_id is None:
        return
    result = _result_of(game)
    Pairing.objects.filter(game=game).update(result=result)
    if policy.forfeiter(game) and game.reason == "timeout":
        # A Swiss stops pairing someone who is not there. They can join again.
        absent = game.seating[result == R.SECOND_FORFEITED].user_id
        entrants = Entrant.objects.filter(tournament=game.tournament_id, user__isnull=False)
        entrants.filter(user=absent, tournament__format=Tournament.Format.SWISS).update(
            withdrawn=True
        )
    # After the commit, as everything else locks a tournament before its games.
    tournament_id = game.tournament_id
    transaction.on_commit(lambda: wake(tournament_id), robust=True)


def wake(tournament_id: str) -> None:
    with writing():
        running = Tournament.objects.filter(pk=tournament_id, status=Status.PLAYING)
        running.update(due_at=timezone.now())
        transaction.on_commit(bells.steward.set)
        transaction.on_commit(lambda: push.send([LOBBY_CHANGED]))


def advance_due() -> None:
    due = Tournament.objects.filter(due_at__lte=timezone.now())
    for tournament_id in list(due.values_list("pk", flat=True)):
        try:
            with writing():
                if tournament := due.select_for_update().filter(pk=tournament_id).first():
                    advance(tournament)
        except Exception:
            logger.exception("Tournament %s could not go on", tournament_id)
            due.filter(pk=tournament_id).update(due_at=timezone.now() + LOOK_AGAIN)


def advance(tournament: Tournament) -> None:
    """Take a locked tournament as far as it can go just now."""
    before = tournament.status, tournament.stuck
    tournament.due_at = timezone.now() + LOOK_AGAIN
    pending = tournament.pairings.filter(result=R.PENDING)
    unstarted = pending.filter(game=None)
    unstarted.filter(first__withdrawn=True, second__withdrawn=True).update(result=R.VOID)
    unstarted.filter(first__withdrawn=True).update(result=R.FIRST_FORFEITED)
    unstarted.filter(second__withdrawn=True).update(result=R.SECOND_FORFEITED)
    if not pending.exists():
        _next_round(tournament)
    if _start_games(tournament) == MOST_STARTS:
        tournament.due_at = timezone.now()
        transaction.on_commit(bells.steward.set)
    tournament.save()
    if before != (tournament.status, tournament.stuck):
        transaction.on_commit(lambda: push.send([LOBBY_CHANGED]))


def add_round(tournament: Tournament, pairs: Iterable[swiss.Pair]) -> None:
    tournament.round, tournament.stuck = tournament.round + 1, False
    pairings = []
    for first, second in pairs:
        for leg in range(tournament.games_per_pairing):
            one, other = (second, first) if second and leg % 2 else (first, second)
            pairing = Pairing(tournament=tournament, round=tournament.round, leg=leg)
            pairing.first_id, pairing.second_id = one, other
            pairing.result = R.PENDING if second else R.BYE
            pairings.append(pairing)
    Pairing.objects.bulk_create(pairings)


def close(tournament: Tournament) -> None:
    tournament.status, tournament.due_at, tournament.stuck = Status.FINISHED, None, False


def _next_round(tournament: Tournament) -> None:
    if not tournament.is_swiss or tournament.round >= (tournament.rounds or 0):
        close(tournament)
        return
    field = [each for each in standings(tournament) if not each.entrant.withdrawn]
    if len(field) < 2:
        close(tournament)
    elif pairs := swiss.pair_round(field, tournament.round):
        add_round(tournament, pairs)
    else:
        tournament.stuck = True


def _start_games(tournament: Tournament) -> int:
    """Start each game whose two players are free, earliest round first."""
    pending = tournament.pairings.filter(result=R.PENDING)
    running = pending.exclude(game=None).values_list("first", "second")
    busy = Counter(entrant for pair in running for entrant in pair)
    full = [entrant for entrant, games in busy.items() if games >= tournament.games_at_once]
    possible = pending.filter(game=None).exclude(first__in=full).exclude(second__in=full)
    chosen: list[int] = []
    for pairing_id, *pair in possible.values_list("pk", "first", "second")[:2000]:
        if len(chosen) < MOST_STARTS and max(busy[e] for e in pair) < tournament.games_at_once:
            busy.update(pair)
            chosen.append(pairing_id)
    for pairing in Pairing.objects.filter(pk__in=chosen).select_related(
        "first__user", "second__user"
    ):
        pairing.game = _start(
            tournament, [each for each in (pairing.first, pairing.second) if each]
        )
        pairing.save(update_fields=["game"])
    return len(chosen)


def _start(tournament: Tournament, entrants: list[Entrant]) -> Game:
    rated = tournament.rated and all(entrant.user for entrant in entrants)
    game = tables.draft(
        tournament.kind, tournament.organiser, tournament.options, tournament.clock, rated, 2
    )
    game.tournament = tournament
    game.seating = [
        Seat(game=game, index=index, user=entrant.user, level=entrant.level, joined=True)
        for index, entrant in enumerate(entrants)
    ]
    return tables.open_table(game)


def _result_of(game: Game) -> str:
    if game.status != Status.FINISHED:
        return R.VOID
    first, second = game.seating
    if first.won == second.won:
        return R.DRAWN
    if absent := policy.forfeiter(game):
        return R.FIRST_FORFEITED if absent is first else R.SECOND_FORFEITED
    return R.FIRST_WON if first.won else R.SECOND_WON
