"""Which row of a table is its heading, and what each column means."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from .choices import Choices, Meaning, Query
from .headings import SECOND_SURNAMES, heading_word, is_role, meaning_of
from .names import ADDRESS, has_letters, is_eastern, looks_like_name, without_marks
from .rows import Row

ROWS_ABOVE_A_HEADING = 30
NAMES = (Meaning.NAME, Meaning.FIRST, Meaning.LAST)
# With one of these, a row can become an account.
NAMING = (*NAMES, Meaning.USERNAME, Meaning.EMAIL)
MAY_REPEAT = (Meaning.IGNORE, Meaning.FIRST, Meaning.LAST)


class Layout(NamedTuple):
    heading: Row | None
    # One for each column of the table.
    columns: Sequence[Meaning]
    doubts: Sequence[Query] = ()
    problems: Sequence[Query] = ()

    def value(self, row: Row, meaning: Meaning) -> str:
        cells = zip(row.cells, self.columns, strict=False)
        return " ".join(cell for cell, column in cells if cell and column == meaning)


def lay_out(rows: Sequence[Row], choices: Choices) -> Layout:
    width = max(len(row.cells) for row in rows)
    doubts, problems = list[Query](), list[Query]()
    if choices.heading is None:
        heading = find_heading(rows)
        doubts += _doubts_of_heading(rows, heading)
    else:
        heading = next((row for row in rows if row.number == choices.heading), None)
        if choices.heading and not heading:
            problems.append(_no_such_row("heading", choices.heading))
    if choices.columns:
        columns = [*choices.columns, *[Meaning.IGNORE] * width][:width]
        if set(choices.columns[width:]) - {Meaning.IGNORE}:
            problems.append(Query("columns", _("The list has fewer columns than were named.")))
    else:
        below = [row for row in rows if not heading or row.number > heading.number]
        columns, unsure = _guess_columns(heading, below, width)
        doubts += unsure
    return Layout(heading, columns, doubts, problems + _problems_of(columns))


def _no_such_row(option: str, number: int) -> Query:
    return Query(option, _("Row %(row)s is empty, or past the end.") % {"row": number})


def known_headings(row: Row) -> int:
    return sum(meaning_of(cell) is not None for cell in row.filled)


def find_heading(rows: Sequence[Row]) -> Row | None:
    """A title may look like a heading too, but has fewer cells. On a tie the first wins."""
    top = rows[:ROWS_ABOVE_A_HEADING]
    found: list[Row] = []
    for row in top:
        if _may_head(row, top, is_below_one=any(len(each.filled) > 1 for each in found)):
            found.append(row)
    return max(found, key=lambda row: (known_headings(row), len(row.filled)), default=None)


def _may_head(row: Row, rows: Sequence[Row], is_below_one: bool) -> bool:
    places = [
        place
        for place, cell in enumerate(row.cells)
        if (known := meaning_of(cell)) and known[0] in NAMING
    ]
    # "Name:, Ms Fenn, Class:, 7B" is a form's title.
    labels = [cell.endswith((":", "\uff1a")) for cell in row.filled]
    if not places or (any(labels) and not all(labels)):
        return False
    if len(row.filled) == 1 or not all(is_role(row.cell(place)) for place in places):
        return True
    # "Student" heads the names in some lists, and is a pupil's role in others.
    others = [each for each in rows if each.number > row.number and each.cells != row.cells]
    is_among_roles = any(is_role(each.cell(places[0])) for each in others)
    beside_a_person = places[0] > 0 and known_headings(row) == 1 and " " in row.cell(0)
    return not (is_among_roles or (is_below_one and known_headings(row) == 1) or beside_a_person)


def _doubts_of_heading(rows: Sequence[Row], heading: Row | None) -> list[Query]:
    if heading:
        above = [row for row in rows if row.number < heading.number]
        alike = [row for row in above if len(row.filled) == len(heading.filled)]
        people = [row for row in alike if looks_like_name(row.filled[0]) and " " in row.filled[0]]
        if len(people) > 1 and known_headings(heading) == 1:
            detail = _("Row %(row)s looks like the heading, but rows above it look like pupils.")
            return [Query("heading", detail % {"row": heading.number})]
        return []
    first, *others = [without_marks(row.text) for row in rows]
    is_one_word = first.isalpha() and not is_eastern(first) and first == rows[0].text
    if is_one_word and len(others) > 1 and all(" " in name for name in others):
        detail = _("Row %(row)s (%(text)s) may be a heading or a pupil.")
        return [Query("heading", detail % {"row": rows[0].number, "text": first})]
    return []


def _guess_columns(
    heading: Row | None, rows: Sequence[Row], width: int
) -> tuple[list[Meaning], list[Query]]:
    contents = [[cell for row in rows if (cell := row.cell(place))] for place in range(width)]
    columns, doubts = _by_heading(heading, contents) if heading else ([Meaning.IGNORE] * width, [])
    for meaning, fits in ((Meaning.ROLE, is_role), (Meaning.EMAIL, ADDRESS.fullmatch)):
        for place, cells in enumerate(contents):
            # A heading that is not known may be a parent's address, or who pays.
            is_open = meaning == Meaning.ROLE or not (heading and heading.cell(place))
            is_free = meaning not in columns and columns[place] == Meaning.IGNORE
            if is_open and is_free and len(cells) > 1 and _mostly(fits, cells):
                columns[place] = meaning
    if set(columns) & {*NAMES, Meaning.USERNAME}:
        return columns, doubts
    return columns, doubts + _add_names_by_contents(columns, contents, is_headed=bool(heading))


def _by_heading(heading: Row, contents: list[list[str]]) -> tuple[list[Meaning], list[Query]]:
    ranked: dict[Meaning, list[tuple[int, int]]] = {}
    for place, cell in enumerate(heading.cells):
        meaning, rank = meaning_of(cell) or (Meaning.IGNORE, 0)
        cells = contents[place]
        # "Student" may head numbers, and a column may have been left empty.
        if meaning in NAMES and (not _mostly(has_letters, cells) or _mostly(is_role, cells)):
            continue
        if meaning != Meaning.IGNORE and cells:
            ranked.setdefault(meaning, []).append((rank, place))
    columns, doubts = [Meaning.IGNORE] * len(contents), []
    for meaning, found in ranked.items():
        (rank, place), *others = sorted(found)
        columns[place] = meaning
        for other_rank, other in others:
            if heading_word(heading.cell(other)) in SECOND_SURNAMES:
                columns[other] = meaning
            elif other_rank == rank and meaning in NAMES and contents[other] != contents[place]:
                detail = _("Columns %(one)d and %(other)d are both headed %(text)s.")
                places = {"one": place + 1, "other": other + 1, "text": heading.cell(place)}
                doubts.append(Query("columns", detail % places))
    _settle_name(columns, contents)
    if [column for column in columns if column in NAMES] in ([Meaning.FIRST], [Meaning.LAST]):
        unknown = (cells for p, cells in enumerate(contents) if not meaning_of(heading.cell(p)))
        if Meaning.LAST in columns or any(_mostly(looks_like_name, cells) for cells in unknown):
            doubts.append(Query("columns", _("Only first or only last names were found.")))
    return columns, doubts[:1]


def _settle_name(columns: list[Meaning], contents: list[list[str]]) -> None:
    """Beside a first or a last name, a column called Name may hold the other, or both."""
    parts = [part for part in (Meaning.FIRST, Meaning.LAST) if part in columns]
    if Meaning.NAME not in columns or not parts:
        return
    name, part = columns.index(Meaning.NAME), columns.index(parts[0])
    if len(parts) == 2:
        columns[name] = Meaning.IGNORE
        return
    known = set(contents[part])
    if _mostly(lambda cell: any(_is_part(each, cell) for each in known), contents[name][:50]):
        columns[part] = Meaning.IGNORE
    else:
        columns[name] = Meaning.LAST if parts == [Meaning.FIRST] else Meaning.FIRST


def _is_part(part: str, whole: str) -> bool:
    if is_eastern(whole):
        return part != whole and whole.startswith(part)
    return part != whole and f" {part} " in f" {whole.replace(',', ' ')} "


def _add_names_by_contents(
    columns: list[Meaning], contents: list[list[str]], is_headed: bool
) -> list[Query]:
    """Sure only if a single column has words in it."""
    worded = [
        place
        for place, cells in enumerate(contents)
        if columns[place] == Meaning.IGNORE and _mostly(_has_words, cells)
    ]
    if not worded:
        return []
    named = [
        place
        for place in worded
        if _mostly(lambda cell: looks_like_name(without_marks(cell)), contents[place])
    ]
    first, *others = named or worded
    is_whole = _mostly(lambda cell: " " in cell or is_eastern(cell), contents[first])
    if others and others[0] == first + 1 and not is_whole:
        columns[first], columns[others[0]] = Meaning.FIRST, Meaning.LAST
    else:
        columns[first] = Meaning.NAME
    if len(worded) == 1 and (len(columns) == 1 or not is_headed):
        return []
    return [Query("columns", _("No heading says which columns hold the names."))]


def _has_words(cell: str) -> bool:
    """A word processor's bullet may be the letter o."""
    return has_letters(cell) and not re.fullmatch(r"[a-z][.)]?", cell)


def _mostly(fits: Callable[[str], object], cells: Sequence[str]) -> bool:
    """Half is enough, as a short list may be half totals."""
    sample = cells[:100]
    return bool(sample) and 2 * sum(bool(fits(cell)) for cell in sample) >= len(sample)


def _problems_of(columns: Sequence[Meaning]) -> list[Query]:
    if not set(columns) & set(NAMING):
        return [Query("columns", _("No column holds names. Say which does."))]
    detail = _("Only one column can be “%(meaning)s”.")
    return [
        Query("columns", detail % {"meaning": meaning.label})
        for meaning in Meaning
        if meaning not in MAY_REPEAT and columns.count(meaning) > 1
    ]
