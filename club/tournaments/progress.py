"""The job that runs a tournament. What it does follows from the rows, so a crash loses nothing."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import islice

from django.db.models import Q, QuerySet

from club.accounts import permissions
from club.games import policy
from club.games.models import Game, Seat, Status
from club.games.services import tables
from club.jobs.turns import AT_ONCE, Turn

from . import round_robin, swiss
from .models import Entrant, Pairing, Tournament
from .results import tell_pages
from .standings import standings

R = Pairing.Result
# The safety net, for a result whose wake-up call was lost in a crash.
LOOK_AGAIN = timedelta(seconds=5)
# In one step.
MOST_STARTS, MOST_PIECES = 10, 200
PAIRINGS_IN_A_PIECE = 50


class _Over(Exception):
    """An organiser has finished it meanwhile."""


def advance(turn: Turn) -> timedelta | None:
    tournament = Tournament.objects.get(pk=turn.job.key)
    if tournament.status != Status.PLAYING:
        return None
    try:
        if _lay_out_some(turn, tournament) or _forfeit_some(turn, tournament):
            return AT_ONCE
        if not _pending(tournament).exists():
            _next_round(turn, tournament)
        return AT_ONCE if _start_games(turn, tournament) == MOST_STARTS else LOOK_AGAIN
    except _Over:
        return None


def is_under_way(tournament: Tournament) -> bool:
    """Whether the job has dealt with a start or a new round."""
    in_play = _pending(tournament).exclude(game=None)
    return tournament.status != Status.PLAYING or tournament.stuck or in_play.exists()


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
    tournament.status, tournament.stuck = Status.FINISHED, False


def disabled(tournament: Tournament) -> QuerySet[Entrant]:
    """The entrants who are still in, but whose accounts can no longer play."""
    accounts = tournament.entrants.filter(withdrawn=False, user__isnull=False)
    return accounts.exclude(permissions.enabled("user__"))


@contextmanager
def _locked(turn: Turn) -> Iterator[Tournament]:
    with turn.piece():
        tournament = Tournament.objects.select_for_update().get(pk=turn.job.key)
        if tournament.status != Status.PLAYING:
            raise _Over
        yield tournament


def _pending(tournament: Tournament) -> QuerySet[Pairing]:
    return tournament.pairings.filter(result=R.PENDING)


def _lay_out_some(turn: Turn, tournament: Tournament) -> bool:
    """Store more of a round robin's pairings, and say whether any may be left."""
    if tournament.is_swiss or turn.job.state.get("laid_out"):
        return False
    field = list(tournament.field.values_list("pk", flat=True))
    schedule = round_robin.schedule(field, tournament.games_per_pairing)
    rest = islice(schedule, tournament.pairings.count(), None)
    for _ in range(MOST_PIECES):
        if not (some := list(islice(rest, PAIRINGS_IN_A_PIECE))):
            turn.job.state["laid_out"] = True
            return False
        with _locked(turn):
            Pairing.objects.bulk_create(
                Pairing(tournament=tournament, round=number, first_id=first, second_id=second)
                for number, first, second in some
            )
    return True


def _forfeit_some(turn: Turn, tournament: Tournament) -> bool:
    """Settle unstarted games of those who have withdrawn, and say whether any may be left."""
    if disabled(tournament).exists():
        with _locked(turn):
            disabled(tournament).update(withdrawn=True)
            tell_pages(tournament.id)
    gone = tournament.entrants.filter(withdrawn=True)
    lost = _pending(tournament).filter(Q(first__in=gone) | Q(second__in=gone), game=None)
    ids = list(lost.values_list("pk", flat=True)[:PAIRINGS_IN_A_PIECE])
    if ids:
        with _locked(turn):
            some = Pairing.objects.filter(pk__in=ids, result=R.PENDING)
            some.filter(first__in=gone, second__in=gone).update(result=R.VOID)
            some.filter(first__in=gone).update(result=R.FIRST_FORFEITED)
            some.filter(second__in=gone).update(result=R.SECOND_FORFEITED)
            tell_pages(tournament.id)
    return len(ids) == PAIRINGS_IN_A_PIECE


def _next_round(turn: Turn, seen: Tournament) -> None:
    """The round is paired outside the lock. Whatever changes the field meanwhile asks again."""
    more = seen.is_swiss and seen.round < (seen.rounds or 0)
    field = _to_pair(seen) if more else []
    pairs = turn.compute(swiss.pair_round, field, seen.round) if len(field) > 1 else None
    if pairs is None and len(field) > 1 and seen.stuck:
        return
    with _locked(turn) as tournament:
        if turn.was_asked_again():
            return
        if len(field) < 2:
            close(tournament)
        elif pairs:
            add_round(tournament, pairs)
        else:
            tournament.stuck = True
        tournament.save()
        tell_pages(tournament.id)


def _to_pair(tournament: Tournament) -> list[swiss.Player]:
    return [
        swiss.Player(
            id=each.entrant.pk,
            points=each.points,
            opponents=each.opponents,
            byes=each.byes,
            rounds=len(each.rounds),
            seat_balance=each.seat_balance,
            last_seat_first=each.last_seat_first,
        )
        for each in standings(tournament)
        if not each.entrant.withdrawn
    ]


def _start_games(turn: Turn, tournament: Tournament) -> int:
    """Start each game whose two players are free, earliest round first."""
    pending = _pending(tournament)
    running = pending.exclude(game=None).values_list("first", "second")
    busy = Counter(entrant for pair in running for entrant in pair)
    full = [entrant for entrant, games in busy.items() if games >= tournament.games_at_once]
    possible = pending.filter(game=None).exclude(first__in=full).exclude(second__in=full)
    chosen: list[int] = []
    for pairing_id, *pair in possible.values_list("pk", "first", "second")[:2000]:
        if len(chosen) < MOST_STARTS and max(busy[e] for e in pair) < tournament.games_at_once:
            busy.update(pair)
            chosen.append(pairing_id)
    wanted = pending.filter(game=None, first__withdrawn=False, second__withdrawn=False)
    for pairing_id in chosen:
        with _locked(turn):
            for pairing in wanted.filter(pk=pairing_id).select_related(
                "first__user", "second__user"
            ):
                pairing.game = _start(tournament, pairing)
                pairing.save(update_fields=["game"])
                tell_pages(tournament.id)
    return len(chosen)


def _start(tournament: Tournament, pairing: Pairing) -> Game:
    game = tables.draft(
        tournament.kind, tournament.organiser, tournament.options, tournament.clock, False, 2
    )
    game.tournament = tournament
    game.seating = [
        Seat(game=game, index=index, user=entrant.user, level=entrant.level, joined=True)
        for index, entrant in enumerate((pairing.first, pairing.second))
        if entrant
    ]
    game.rated = tournament.rated and policy.may_be_rated(game.seating)
    return tables.open_table(game)
