"""Pairing the next round. That is done in a worker process, with no lock held."""

from typing import NamedTuple

from club.jobs.turns import Turn

from ..fide import engine
from ..models import Entrant, Tournament
from ..models.pairing import FORFEITS, R
from ..pushes import tell_pages
from ..systems import least_harm, round_robin
from ..tables.standings import Standing, report, seeded, standings
from . import ending, rounds
from .rounds import Next, Pair
from .steps import locked


class Proposal(NamedTuple):
    pairs: list[Pair]
    is_legal: bool = True


def is_due(tournament: Tournament) -> bool:
    """On screens a round follows the last by itself, unless it waits for the organiser."""
    if tournament.is_being_paired:
        return True
    by_itself = not (tournament.uses_wood or tournament.stuck)
    return by_itself and not tournament.pending.exists()


def pair(turn: Turn, seen: Tournament) -> None:
    """Whatever changes the field or a result meanwhile asks for the job again."""
    table = seeded(seen)
    proposal = _propose(turn, seen, table) if seen.has_rounds_to_come else None
    with locked(turn) as tournament:
        if turn.was_asked_again() and _basis(tournament, seeded(tournament)) != _basis(seen, table):
            return
        if proposal is None:
            ending.close(tournament)
        elif not proposal.pairs:
            tournament.stuck, tournament.next_round = True, Next.NOT_YET
        else:
            is_looked_over = tournament.next_round == Next.DRAFTING
            rounds.store_draft(tournament, proposal.pairs)
            tournament.stuck = not proposal.is_legal
            if proposal.is_legal and not is_looked_over:
                rounds.publish(tournament)
        tournament.save()
        tell_pages(tournament.id, hurry=seen.uses_wood)


def _basis(tournament: Tournament, table: list[Standing]) -> object:
    """All that a round follows from. Its terms change only with a new start."""
    return tournament.started_at, [(s.entrant.pk, _is_present(s), s.meetings) for s in table]


def _propose(turn: Turn, tournament: Tournament, table: list[Standing]) -> Proposal:
    if not tournament.is_swiss:
        entrants = list(tournament.field.values_list("pk", flat=True))
        games = round_robin.schedule(entrants, tournament.games_per_pairing)
        return Proposal([(one, other) for n, one, other in games if n == tournament.round + 1])
    if sum(map(_is_present, table)) < 2:
        return Proposal([])
    if tournament.by_fide_rules and (pairs := _dutch(turn, tournament, table)):
        return Proposal(pairs)
    field = [_player(tournament, each) for each in standings(tournament) if _is_present(each)]
    pairs = turn.compute(least_harm.pair_round, field)
    return Proposal(pairs, not tournament.by_fide_rules and not least_harm.repeats(field, pairs))


def _is_present(standing: Standing) -> bool:
    return not standing.entrant.withdrawn and standing.entrant.sits_out == Entrant.SitsOut.PLAYS


def _dutch(turn: Turn, tournament: Tournament, table: list[Standing]) -> list[Pair]:
    ids = {number: each.entrant.pk for number, each in enumerate(table, 1)}
    present = {number for number, each in enumerate(table, 1) if _is_present(each)}
    pairs = turn.compute(engine.pair, report(tournament, table), tournament.round + 1, present)
    return [(ids[white], ids.get(black)) for white, black in pairs or ()]


def _player(tournament: Tournament, standing: Standing) -> least_harm.Player:
    # By FIDE's rules, two who did not play have not met.
    unmet = {R.VOID, R.ABSENT, R.HALF_BYE, *(FORFEITS if tournament.by_fide_rules else ())}
    met = [meeting for meeting in standing.meetings if meeting.result not in unmet]
    paired = {m.round for m in standing.meetings if m.result not in (R.ABSENT, R.HALF_BYE)}
    return least_harm.Player(
        id=standing.entrant.pk,
        points=standing.points,
        opponents=list({meeting.round: meeting.opponent for meeting in met}.values()),
        missed_a_round=len(paired) < tournament.round,
        seats=[1 if meeting.sits_first else -1 for meeting in met if meeting.opponent],
    )
