"""Adding the database's rows, beside a server that is running."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from club.accounts.models import Club
from club.base.transactions import writing

from ...tactics.solutions import Solution, Tactic
from ...tactics.themes import recognise
from .. import store
from ..models import Puzzle, Source
from .rows import BadRow, Row

# SQLite has one writer, so a move may wait for one batch. Reading the next gives it its turn.
BATCH = 20


@dataclass
class Counts:
    added: int = 0
    known: int = 0
    left_out: int = 0
    bad: int = 0


@dataclass(frozen=True)
class Wanted:
    # Any of these, by Lichess's own tags.
    themes: Collection[str] = ()
    ratings: range | None = None
    # Those that are known already count too, so the same import twice adds nothing.
    limit: int | None = None

    def admits(self, row: Row) -> bool:
        if row.rating not in (self.ratings or [row.rating]):
            return False
        return not self.themes or any(theme.casefold() in self.themes for theme in row.themes)


def import_rows(
    rows: Iterable[Row], wanted: Wanted, counts: Counts, on_bad: Callable[[Row, str], None]
) -> None:
    """`counts` is kept current, so it also tells of an import that is cut short."""
    batch: list[Puzzle] = []
    try:
        for puzzle in islice(_puzzles(rows, wanted, counts, on_bad), wanted.limit):
            batch.append(puzzle)
            if len(batch) == BATCH:
                full, batch = batch, []
                _add(full, counts)
    finally:
        _add(batch, counts)


def _puzzles(
    rows: Iterable[Row], wanted: Wanted, counts: Counts, on_bad: Callable[[Row, str], None]
) -> Iterator[Puzzle]:
    for row in rows:
        try:
            if wanted.admits(row):
                yield _puzzle(row)
            else:
                counts.left_out += 1
        except BadRow as error:
            counts.bad += 1
            on_bad(row, str(error))


def _puzzle(row: Row) -> Puzzle:
    puzzle = Puzzle(source=Source.IMPORTED, **row.fields())
    if not row.is_tagged:
        ours = recognise(Solution(Tactic(puzzle.before, (puzzle.lead_in, *puzzle.lines[0]))))
        puzzle.themes = " ".join(dict.fromkeys([*puzzle.themes.split(), *ours]))
    return puzzle


def _add(batch: list[Puzzle], counts: Counts) -> None:
    if new := _unknown(batch):
        with writing():
            # Against a second import at the same time.
            Club.lock()
            store.add(new := _unknown(new))
    counts.added += len(new)
    counts.known += len(batch) - len(new)


def _unknown(puzzles: list[Puzzle]) -> list[Puzzle]:
    first: dict[int | None, Puzzle] = {}
    for puzzle in puzzles:
        first.setdefault(puzzle.key, puzzle)
    known = set(Puzzle.objects.filter(key__in=list(first)).values_list("key", flat=True))
    return [puzzle for key, puzzle in first.items() if key not in known]
