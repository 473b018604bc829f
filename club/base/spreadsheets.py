"""Writing CSV that a spreadsheet shows as it was written."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")
# What a spreadsheet would run, or turn into a number, a date or a truth value.
NOT_LEFT_ALONE = re.compile(FORMULA.pattern + r"|[\d.][\d.,:/eE +-]*%?$|(?i:true|false)$")


def as_text(value: str) -> str:
    """For a file that programs read too, in which a student's number must stay as it is."""
    return f"'{value}" if FORMULA.match(value) else value


def as_cell(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and NOT_LEFT_ALONE.match(value) else value


def csv_response(rows: Iterable[Iterable[object]], filename: str) -> StreamingHttpResponse:
    def lines() -> Iterator[str]:
        # Without the mark, Excel does not read the file as UTF-8.
        yield "\ufeff"
        for row in rows:
            line = io.StringIO()
            csv.writer(line).writerow(map(as_cell, row))
            yield line.getvalue()

    headers = {"Content-Disposition": content_disposition_header(True, f"{filename}.csv")}
    return StreamingHttpResponse(lines(), content_type="text/csv; charset=utf-8", headers=headers)
