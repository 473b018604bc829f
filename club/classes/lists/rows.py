"""A list's rows, whatever kind of file they came from."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.base.refusals import Invalid

from .limits import LONGEST_CELL, MOST_COLUMNS, MOST_ROWS


class Row(NamedTuple):
    # As in the file, where empty rows count.
    number: int
    cells: Sequence[str]
    # How many cells it had with the empty ones at its end.
    span: int

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " · ".join(self.filled)

    @property
    def is_comment(self) -> bool:
        """Not `#1`, a login such as `#tquill` beside its name, or a spreadsheet's `#REF!`."""
        start = r"#+ [^\W\d]" if len(self.filled) > 1 else r"#+(?![A-Z/0]+[!?]?$) ?[^\W\d]"
        return bool(re.match(start, self.cell(0)))


def tidy_rows(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Without the empty ones, or the empty cells that end a row."""
    rows = []
    for number, raw in numbered:
        cells = [_tidy(cell) if cell else "" for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells, len(raw)))
        if len(rows) > MOST_ROWS or len(cells) > MOST_COLUMNS:
            raise too_many_cells()
    return rows


def too_many_cells() -> Invalid:
    detail = _(
        "A list may have %(rows)d rows and %(columns)d columns. Copy the names to a smaller file."
    )
    return Invalid.field("file", detail % {"rows": MOST_ROWS, "columns": MOST_COLUMNS})


def _tidy(cell: str) -> str:
    """Line breaks stay, as they may be the sign of a quote that swallowed a row."""
    cell = cell.strip()[:LONGEST_CELL]
    if cell.startswith('="') and cell.endswith('"'):
        # How exports keep Excel from taking text for a number.
        cell = cell[2:-1]
    if cell.isprintable():
        return " ".join(cell.split())
    lines = (
        "".join(c for c in line if c.isprintable() or c.isspace()) for line in cell.split("\n")
    )
    return "\n".join(" ".join(line.split()) for line in lines).strip()
