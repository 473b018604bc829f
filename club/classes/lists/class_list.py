"""Reading a class list, as a spreadsheet saves it."""

import csv
import io
import re
import unicodedata
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts.names import LONGEST_NAME, fold, is_name_letter
from club.base.refusals import Invalid

MOST_PUPILS = 500
# Headings, without case, spaces or punctuation.
HEADINGS = {
    "name": "name names fullname pupil pupils pupilname student students studentname player",
    "first": "first firstname firstnames forename givenname",
    "last": "last lastname surname familyname",
    "username": "username login account accountname",
}
COLUMNS = {word: column for column, words in HEADINGS.items() for word in words.split()}
SUMMARY = re.compile(r"(totals?|count)\b\W*\d*", re.IGNORECASE)
# Letters that Unicode does not take apart into a plain one and an accent.
PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i", "þ": "th"}
)

Row = tuple[int, list[str]]


class Pupil(NamedTuple):
    row: int
    full_name: str
    username: str


def read_class_list(text: str) -> list[Pupil]:
    """Rows are numbered as in the file. Raises `Invalid`, naming the first that cannot be read."""
    # Of the delimiters under which a heading shows, the right one finds the most cells in it.
    readings = [_headed(_rows(text, delimiter)) for delimiter in ",;\t|"]
    columns, width, rows = max(readings, key=lambda reading: (len(reading[0]), reading[1]))
    if not columns:
        columns, width, rows = {"name": 0}, 1, _bare_names(text)
    if rows and _is_summary(rows[-1][1]):
        rows.pop()
    pupils = [_pupil(row, columns, width) for row in rows]
    if not pupils:
        raise Invalid.field("file", _("The file has no names in it."))
    if len(pupils) > MOST_PUPILS:
        detail = _("Enrol at most %(most)s at a time, not %(given)s.")
        raise Invalid.field("file", detail % {"most": MOST_PUPILS, "given": len(pupils)})
    return pupils


def username_for(full_name: str) -> str:
    """`Zoë O'Brien` gives `zoe.obrien`, which can be typed on any keyboard."""
    decomposed = unicodedata.normalize("NFKD", fold(full_name).translate(PLAIN))
    plain = unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", decomposed))
    words = "".join(c for c in plain if is_name_letter(c) or c in " ,-").replace(",", " ").split()
    return ".".join(words)[:LONGEST_NAME].strip(".-")


def _bad_row(message: str, row: int) -> Invalid:
    return Invalid.field("file", message % {"row": row})


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [_clean(cell) for cell in cells]) for cells in reader]
    except csv.Error:
        raise _bad_row(_("Row %(row)s has a quote that never closes."), reader.line_num) from None
    # Excel may announce its delimiter on a line of its own, and a chat puts ``` around a list.
    return [row for row in rows if any(row[1]) and not re.match(r"sep=|#.|```", row[1][0])]


def _clean(cell: str) -> str:
    words = "".join(c for c in cell if c.isprintable() or c.isspace()).split()
    # A line break is kept, to be refused: it is the sign of a quote that swallowed a row.
    return ("\n" if "\n" in cell.strip() else " ").join(words)


def _headed(rows: list[Row]) -> tuple[dict[str, int], int, list[Row]]:
    """The columns, the heading's width and the rows below. A title may look like a heading too."""
    best: tuple[dict[str, int], int, list[Row]] = ({}, 0, [])
    for index, (_number, cells) in enumerate(rows[:20]):
        words = [re.sub(r"\(.*\)|\W|_", "", cell.casefold()) for cell in cells]
        columns = {
            COLUMNS[word]: place
            for place, word in reversed(list(enumerate(words)))
            if word in COLUMNS
        }
        # On a tie the later row wins, as a title stands above; but a repeated heading does not.
        repeats = index and any(cells == earlier for _line, earlier in rows[:index])
        if columns and len(columns) >= len(best[0]) and not repeats:
            below = [row for row in rows[index + 1 :] if row[1] != cells]
            best = columns, len(cells), below
    return best


def _bare_names(text: str) -> list[Row]:
    """With no heading, only a single column can be taken for names."""
    for delimiter in ",;\t":
        for number, cells in _rows(text, delimiter):
            if sum(map(bool, cells)) > 1:
                raise _bad_row(
                    # Translators: the four headings are read only in English.
                    _(
                        "Row %(row)s has several columns, but none is headed Name, First name, "
                        "Last name or Username. Add such a heading."
                    ),
                    number,
                )
    rows = _rows(re.sub(r"(?m)^[,;\t]+|[,;\t]+$", "", text), ",")
    return [(number, cells[:1]) for number, cells in rows]


def _is_summary(cells: list[str]) -> bool:
    first, *others = filter(None, cells)
    return bool(SUMMARY.fullmatch(first)) and not re.search(r"[^\W\d]", "".join(others))


def _pupil(row: Row, columns: dict[str, int], width: int) -> Pupil:
    number, cells = row
    found = {
        column: cells[place] if place < len(cells) else "" for column, place in columns.items()
    }
    if any(cells[width:]):
        raise _bad_row(
            _("Row %(row)s has more cells than the heading. Put a name with a comma in quotes."),
            number,
        )
    full_name = _full_name(found.get("name", ""), found.get("first", ""), found.get("last", ""))
    username = found.get("username") or username_for(full_name)
    if "\n" in full_name + username or "\ufffd" in full_name + username:
        raise _bad_row(_("Row %(row)s has a line break or an unreadable letter in a name."), number)
    if not any(letter.isalpha() for letter in username + full_name) and not found.get("username"):
        raise _bad_row(_("Row %(row)s has no name. Add one, or delete the row."), number)
    return Pupil(number, full_name, username)


def _full_name(name: str, first: str, last: str) -> str:
    """Beside only a first or only a last name, a column called Name may hold the other, or both."""
    if first and last:
        return f"{first} {last}"
    if (first or last) in name and name != (first or last) and " " in name:
        return name
    return " ".join(filter(None, (first, name, last)))
