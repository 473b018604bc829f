"""The job that runs a tournament. What it does follows from the rows, so a crash loses nothing."""

from datetime import timedelta
from itertools import islice

from club.games.models import Status
from club.jobs.turns import AT_ONCE, Turn

from .. import selectors
from ..models import Pairing, Tournament
from ..pushes import tell_pages
from ..systems import round_robin
from . import arena, ending, games, next_round, rounds
from .steps import Over, locked

# The safety net, for a result whose wake-up call was lost in a crash.
LOOK_AGAIN = timedelta(seconds=5)
# In one step.
MOST_PIECES = 200
PAIRINGS_IN_A_PIECE = 50


def advance(turn: Turn) -> timedelta | None:
    tournament = Tournament.objects.filter(pk=turn.job.key, status=Status.PLAYING).first()
    if tournament is None:
        return None
    try:
        if _lay_out_some(turn, tournament) or _forfeit_some(turn, tournament):
            return AT_ONCE
        pause = _pair(turn, tournament)
        tournament.refresh_from_db()
        if games.start_some(turn, tournament):
            return AT_ONCE
    except (Over, Tournament.DoesNotExist):
        return None
    # What an organiser does asks for the job in the same transaction, so it needs no safety net.
    waits = tournament.stuck or tournament.uses_wood or tournament.status != Status.PLAYING
    return None if waits and not _on_screens(tournament) else pause


def is_under_way(tournament: Tournament) -> bool:
    """Whether the job has dealt with a start or a new round."""
    if tournament.status != Status.PLAYING:
        return True
    if tournament.is_being_paired:
        return False
    in_play = tournament.pending.filter(on_wood=False).exclude(game=None).exists()
    may_rest = tournament.stuck or tournament.uses_wood or tournament.is_arena
    return in_play or (may_rest and not _on_screens(tournament))


def _on_screens(tournament: Tournament) -> bool:
    return tournament.pending.filter(on_wood=False).exists()


def _pair(turn: Turn, tournament: Tournament) -> timedelta:
    if tournament.is_arena:
        return arena.advance(turn, tournament)
    if tournament.goes_by_rounds:
        if next_round.is_due(tournament):
            next_round.pair(turn, tournament)
    elif not tournament.pending.exists():
        with locked(turn) as current:
            ending.close(current)
            current.save()
            tell_pages(current.id)
    return LOOK_AGAIN


def _lay_out_some(turn: Turn, tournament: Tournament) -> bool:
    """Store more of a round robin's pairings, and say whether any may be left."""
    if tournament.goes_by_rounds or tournament.is_arena or turn.job.state.get("laid_out"):
        return False
    field = list(tournament.field.values_list("pk", flat=True))
    schedule = round_robin.schedule(field, tournament.games_per_pairing)
    rest = islice(schedule, tournament.pairings.count(), None)
    for _ in range(MOST_PIECES):
        if not (some := list(islice(rest, PAIRINGS_IN_A_PIECE))):
            turn.job.state["laid_out"] = True
            return False
        with locked(turn):
            Pairing.objects.bulk_create(
                Pairing(tournament=tournament, round=number, first_id=first, second_id=second)
                for number, first, second in some
            )
    return True


def _forfeit_some(turn: Turn, tournament: Tournament) -> bool:
    """Settle unstarted games of those who have withdrawn, and say whether any may be left."""
    if selectors.disabled(tournament).exists():
        with locked(turn) as current:
            selectors.disabled(current).update(withdrawn=True)
            rounds.pair_afresh(current)
            current.save()
            tell_pages(current.id)
        return True
    ids = list(rounds.deserted(tournament).values_list("pk", flat=True)[:PAIRINGS_IN_A_PIECE])
    if ids:
        with locked(turn) as current:
            rounds.forfeit(current, rounds.deserted(current).filter(pk__in=ids))
            tell_pages(current.id)
    return len(ids) == PAIRINGS_IN_A_PIECE
