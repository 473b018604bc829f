"""A workbook's cells. This runs in a process of its own, so it needs no Django.

calamine lays out a sheet whole, so one stray cell far down and far to the right asks for more
memory than there is, and that ends the process.
"""

import io
import os
import sys
from contextlib import suppress
from itertools import islice

from .limits import LONGEST_CELL, MEGABYTE, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS

MOST_MEMORY = 512 * MEGABYTE
MOST_CELLS = 500_000

NumberedRows = list[tuple[int, list[str]]]


def visible_sheets(data: bytes) -> dict[str, NumberedRows] | None:
    """By their names. None if the workbook is past the limits."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    _confine()
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    names = [
        sheet.name
        for sheet in workbook.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    if len(names) > MOST_SHEETS:
        return None
    sheets, cells = {}, 0
    for name in names:
        sheet = workbook.get_sheet_by_name(name)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > MOST_CELLS or last_column >= MOST_COLUMNS:
            return None
        rows = enumerate(sheet.to_python(skip_empty_area=False), 1)
        filled = ((n, [_text(c) for c in row]) for n, row in rows if any(c != "" for c in row))
        sheets[name] = list(islice(filled, MOST_ROWS + 1))
        if len(sheets[name]) > MOST_ROWS:
            return None
    return sheets


def _text(cell: object) -> str:
    """A class called 7 is stored as 7.0."""
    whole = int(cell) if isinstance(cell, float) and cell.is_integer() else cell
    return " ".join(str(whole)[:LONGEST_CELL].split())


def _confine() -> None:
    # What Rust says as it gives up is no use to a teacher.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS takes no such limit. There the time limit does the work.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
