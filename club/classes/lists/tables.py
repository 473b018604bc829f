"""A file's bytes into a table."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.base.phrases import and_list
from club.base.refusals import Invalid
from club.base.text_files import read_file

from .choices import Choices, Delimiter, Query
from .delimiters import guess_delimiter, split
from .layout import find_heading
from .limits import LARGEST_FILE, MEGABYTE
from .rows import Row
from .workbooks import is_workbook, read_sheets

# Some school systems give such a file the ending .xls.
MARKUP = re.compile(r"\s*<(\?xml|!doctype|html|table|meta|head|style)\b", re.IGNORECASE)


class Table(NamedTuple):
    rows: Sequence[Row]
    doubts: Sequence[Query] = ()
    # Of text.
    encoding: str = ""
    encoding_is_guess: bool = False
    delimiter: Delimiter | None = None
    # Of a workbook.
    sheet: str = ""
    sheets: Sequence[str] = ()

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def read_table(source: bytes | str, choices: Choices) -> Table:
    """`source` is a file, or text that was pasted."""
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > LARGEST_FILE:
        detail = _("A list may be %(size)d MB at most. Copy the names to a smaller file.")
        raise Invalid.field("file", detail % {"size": LARGEST_FILE // MEGABYTE})
    if is_workbook(data):
        table = _of_workbook(data, choices.sheet)
    else:
        encoding = "utf-8" if isinstance(source, str) else choices.encoding
        table = _of_text(data, encoding, choices.delimiter)
    if not table.rows:
        raise Invalid.field("file", _("The list has no names in it."))
    return table


def _of_text(data: bytes, encoding: str, chosen: str) -> Table:
    file = read_file(data, "CSV", encoding)
    if MARKUP.match(file.text):
        detail = _("This is a web page or XML. Open it in a spreadsheet, and save it as CSV.")
        raise Invalid.field("file", detail)
    delimiter, is_sure = (Delimiter(chosen), True) if chosen else guess_delimiter(file.text)
    doubt = Query("delimiter", _("The comma may part two pupils, or one pupil’s names."))
    doubts = [] if is_sure else [doubt]
    return Table(split(file.text, delimiter), doubts, file.encoding, file.is_guess, delimiter)


def _of_workbook(data: bytes, chosen: str) -> Table:
    sheets = read_sheets(data)
    if not sheets:
        return Table([])
    if chosen:
        names = [_sheet_called(chosen, list(sheets))]
    else:
        names = [name for name, rows in sheets.items() if find_heading(rows)] or list(sheets)
    detail = _("Several sheets may hold a list: %(sheets)s. One is read at a time.")
    doubts = [Query("sheet", detail % {"sheets": and_list(names)})] if len(names) > 1 else []
    return Table(sheets[names[0]], doubts, sheet=names[0], sheets=list(sheets))


def _sheet_called(wanted: str, names: list[str]) -> str:
    """By its name, or else by its place."""
    by_place = {str(place): name for place, name in enumerate(names, 1)}
    known = by_place | {name.strip().casefold(): name for name in names}
    if found := known.get(wanted.strip().casefold()):
        return found
    detail = _("The workbook has no such sheet. It has %(sheets)s.")
    raise Invalid.field("sheet", detail % {"sheets": and_list(names)})
