"""A PGN date, which may lack its day or month, in the reader's language."""

import re
from datetime import date

from django.utils.formats import date_format

DATE = re.compile(r"([0-9]{4})(?:[./-]([0-9]{1,2}|\?\??)(?:[./-]([0-9]{1,2}|\?\??))?)?")


def say_date(text: str) -> str:
    """Empty if it is unknown. One like 03/04/2026 could be read two ways, so it stays as it is."""
    if not (match := DATE.fullmatch(text)):
        return text if text.strip("?./-0") else ""
    year, month, day = (int(part) if part and part.isdecimal() else 0 for part in match.groups())
    if not month:
        return str(year or "")
    try:
        return date_format(
            date(year, month, day or 1), "DATE_FORMAT" if day else "YEAR_MONTH_FORMAT"
        )
    except ValueError:
        return text
