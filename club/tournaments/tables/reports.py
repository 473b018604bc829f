"""A tournament's meetings, as a report for FIDE's rules."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from ..fide.report import Board, Outcome, Report
from ..models import Tournament
from ..models.pairing import PLAYED, R
from .meetings import Meeting


def report_of(tournament: Tournament, seeded: Mapping[int, Sequence[Meeting]]) -> Report:
    """`seeded` has each entrant's meetings, by id, in the order of their numbers."""
    numbers = {entrant: number for number, entrant in enumerate(seeded, 1)}
    rounds = {
        (entrant, number): list(games)
        for entrant, meetings in seeded.items()
        for number, games in groupby(meetings, lambda meeting: meeting.round)
    }

    def boards() -> Iterator[Board]:
        for (entrant, number), games in rounds.items():
            if games[0].sits_first:
                opponent = games[0].opponent or 0
                points = _total(games), _total(rounds.get((opponent, number), ()))
                players = numbers[entrant], numbers.get(opponent, 0)
                yield Board(number, *players, _outcome(games), *points)

    # A round that was cut short before any result is no round.
    last = max(
        (n for (_, n), games in rounds.items() if any(g.result != R.VOID for g in games)), default=0
    )
    legs = tournament.games_per_pairing if tournament.is_swiss else 1
    kept = tuple(sorted((b for b in boards() if b.round <= last), key=lambda b: b[:2]))
    return Report(len(seeded), max(tournament.rounds or 0, last), kept, legs)


def _total(games: Sequence[Meeting]) -> float:
    return sum(game.points or 0 for game in games)


def _outcome(games: Sequence[Meeting]) -> Outcome:
    results = {game.result for game in games}
    if games[0].opponent is None:
        return Outcome.BYE if R.BYE in results else Outcome.SAT_OUT
    if R.PENDING in results:
        return Outcome.PENDING
    return Outcome.PLAYED if results.intersection(PLAYED) else Outcome.UNPLAYED
