"""Excel's and OpenDocument's workbooks, into rows."""

import io
import zipfile
from contextlib import closing

from django.utils.translation import gettext as _

from club.base.refusals import Invalid
from club.jobs.worker import Worker, WorkerFailed

from .cells import visible_sheets
from .limits import LARGEST_UNPACKED, MEGABYTE, MOST_COLUMNS, MOST_ROWS, MOST_SHEETS
from .rows import Row, tidy_rows

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
LONGEST_READING = 20


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_OFFICE))


def read_sheets(data: bytes) -> dict[str, list[Row]]:
    """The sheets that are neither hidden nor empty, by their names."""
    if data.startswith(ZIP) and _unpacked_size(data) > LARGEST_UNPACKED:
        raise _too_large()
    try:
        with closing(Worker(niceness=0)) as worker:
            sheets = worker.run(visible_sheets, data, timeout=LONGEST_READING)
    except WorkerFailed:
        raise _unreadable() from None
    if sheets is None:
        raise _too_large()
    return {name: rows for name, cells in sheets.items() if (rows := tidy_rows(cells))}


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise _unreadable() from None


def _unreadable() -> Invalid:
    detail = _(
        "This cannot be read as a workbook. It may be another kind of document, have a password, "
        "or be damaged or far too large. Paste its names, or save them as CSV."
    )
    return Invalid.field("file", detail)


def _too_large() -> Invalid:
    detail = _(
        "This workbook is too large. It may have %(sheets)d sheets of %(rows)d rows and "
        "%(columns)d columns, and %(size)d MB unpacked. Copy the names to a new one."
    )
    limits = {"sheets": MOST_SHEETS, "rows": MOST_ROWS, "columns": MOST_COLUMNS}
    return Invalid.field("file", detail % {**limits, "size": LARGEST_UNPACKED // MEGABYTE})
