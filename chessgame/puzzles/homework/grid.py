"""Pupils by puzzles: what each has made of a piece of homework."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from club.accounts.models import Club, User
from club.classes.selectors import by_name

from .. import gate
from ..models import Attempt, Homework, Puzzle, Result
from .selectors import puzzles_in

SOLVED = (Result.FIRST, Result.LATER, Result.HINTED)


class Cell(NamedTuple):
    puzzle: Puzzle
    result: Result
    # It was solved only after the day on which it was due.
    late: bool
    gave_up: bool
    # Lines in UCI, each of which ends in a wrong move.
    wrong: list[str]

    @property
    def is_solved(self) -> bool:
        return self.result in SOLVED

    @property
    def is_done(self) -> bool:
        return self.is_solved or self.gave_up

    @property
    def wrong_in_words(self) -> list[str]:
        return [gate.written(gate.steps(self.puzzle.fen, line.split())) for line in self.wrong]


class Row(NamedTuple):
    pupil: User
    cells: list[Cell]

    @property
    def solved(self) -> int:
        return sum(cell.is_solved for cell in self.cells)

    @property
    def done(self) -> int:
        return sum(cell.is_done for cell in self.cells)

    @property
    def is_done(self) -> bool:
        return 0 < self.done == len(self.cells)


def rows_of(homework: Homework, pupils: Sequence[User] | None = None) -> list[Row]:
    """For these pupils, or for the whole class."""
    pupils = by_name(homework.school_class.pupils.all()) if pupils is None else pupils
    fixed, own = puzzles_in(homework.puzzle_set), defaultdict[int, list[Puzzle]](list)
    if homework.puzzle_set.own_mistakes:
        for item in homework.own_items.filter(pupil__in=pupils).select_related("puzzle__mistake"):
            own[item.pupil_id].append(item.puzzle)
    ids = {puzzle.pk for puzzles in (fixed, *own.values()) for puzzle in puzzles}
    attempts = Attempt.objects.filter(user__in=pupils, puzzle__in=ids)
    tried = defaultdict[tuple[int, int], list[Attempt]](list)
    for attempt in attempts.filter(decided_at__gte=homework.given_at):
        tried[attempt.user_id, attempt.puzzle_id].append(attempt)
    end = Club.get().start_of(homework.due + timedelta(days=1))
    return [
        Row(pupil, [_cell(each, tried[pupil.pk, each.pk], end) for each in fixed or own[pupil.pk]])
        for pupil in pupils
    ]


def row_of(homework: Homework, pupil: User) -> Row:
    return rows_of(homework, [pupil])[0]


def width_of(rows: Sequence[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def csv_rows(rows: Sequence[Row]) -> Iterator[list[object]]:
    numbers = range(1, width_of(rows) + 1)
    yield [
        *("full_name", "name", "puzzles", *Result.values, "late"),
        *(f"puzzle_{number}" for number in numbers),
        *(f"wrong_moves_{number}" for number in numbers),
    ]
    for pupil, cells in rows:
        results, gap = [cell.result.value for cell in cells], [""] * (len(numbers) - len(cells))
        counts = [len(cells), *map(results.count, Result.values), sum(c.late for c in cells)]
        wrong = ["; ".join(cell.wrong_in_words).replace("\u00a0", " ") for cell in cells]
        yield [pupil.full_name, pupil.username, *counts, *results, *gap, *wrong, *gap]


def _cell(puzzle: Puzzle, attempts: list[Attempt], end: datetime) -> Cell:
    """Practice after the first solve changes nothing."""
    wrong, is_helped, gave_up = dict[str, None](), False, False
    for attempt in attempts:
        wrong |= dict.fromkeys(attempt.wrong)
        is_helped, gave_up = is_helped or attempt.hinted, gave_up or attempt.gave_up
        if attempt.solved_at:
            result = attempt.result if attempt is attempts[0] else Result.LATER
            result = Result.HINTED if is_helped or gave_up else result
            return Cell(puzzle, result, attempt.solved_at >= end, gave_up, list(wrong))
    return Cell(
        puzzle, Result.UNSOLVED if attempts else Result.UNTRIED, False, gave_up, list(wrong)
    )
