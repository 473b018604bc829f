"""Text into rows, and the guess at what parts its columns."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from club.base.refusals import Invalid

from .choices import Delimiter
from .headings import is_role
from .layout import find_heading, known_headings
from .names import ADDRESS, SUFFIX, is_eastern, looks_like_name, without_marks
from .rows import Row, tidy_rows

CHARACTERS = {
    Delimiter.TAB: "\t",
    Delimiter.SEMICOLON: ";",
    Delimiter.BAR: "|",
    Delimiter.COMMA: ",",
}
# Excel may announce its delimiter on a line of its own, and a chat puts ``` around a list.
FRAME = re.compile(r'\A"?sep=.+|^```.*', re.MULTILINE)
WIDE_COMMA = "\uff0c"
TWO_WHOLE_NAMES = re.compile(r"[^\W\d]+ [^\W\d]+, [^\W\d]+ [^\W\d]+")
LINES_TO_GUESS_FROM = 60


def split(text: str, delimiter: Delimiter) -> list[Row]:
    text = FRAME.sub("", text)
    if delimiter == Delimiter.RUN:
        return tidy_rows(enumerate(([name] for name in _run_of_names(text)), 1))
    if delimiter in CHARACTERS:
        text = text if "," in text else text.replace(WIDE_COMMA, ",")
        return tidy_rows(_records(text, CHARACTERS[delimiter]))
    lines = enumerate(text.split("\n"), 1)
    if delimiter == Delimiter.SPACES:
        return tidy_rows((number, re.split(r"\s{2,}|\t", line.strip())) for number, line in lines)
    return tidy_rows((number, [_unquoted(line.strip(" ,;\t"))]) for number, line in lines)


def guess_delimiter(text: str) -> tuple[Delimiter, bool]:
    """And whether the guess is sure."""
    lines = [line for line in FRAME.sub("", text).split("\n") if line.strip(" ,;\t")]
    sample = "\n".join(line[:10_000] for line in lines[:LINES_TO_GUESS_FROM])
    tables = {each: _tried(sample, each) for each in (*CHARACTERS, Delimiter.SPACES)}
    strengths = {each: _strength(rows) for each, rows in tables.items()}
    # Two spaces may be a slip of the hand, as in "First  name".
    if strengths[Delimiter.SPACES][0] < 2:
        del tables[Delimiter.SPACES], strengths[Delimiter.SPACES]
    best = max(strengths, key=strengths.__getitem__)
    if strengths[best][1] > 1:
        return best, True
    if _is_run(sample):
        return Delimiter.RUN, sample.count(",") != 1
    for each, rows in tables.items():
        parted = [row.filled for row in rows if len(row.filled) > 1 and not row.is_comment]
        if each == Delimiter.COMMA and _are_last_and_first(parted):
            # Without a space after it, a comma more likely parts two columns.
            if re.search(r'(?m)^[^",#\n]*\w,\w', sample) and not strengths[best][0]:
                return each, True
        elif parted and (each == Delimiter.TAB or 2 * len(parted) >= len(rows)):
            return each, True
    # "García López, José Luis" is one pupil, but a list of only such lines may have two on each.
    return Delimiter.NONE, not all(
        TWO_WHOLE_NAMES.fullmatch(line.strip()) for line in sample.split("\n")
    )


def _records(text: str, character: str) -> Iterator[tuple[int, list[str]]]:
    # A quote that never closes swallows the two empty lines that are added here.
    lines = io.StringIO(text + "\n\n")
    reader = csv.reader(lines, delimiter=character, skipinitialspace=True)
    number, last = 1, (1, list[str]())
    try:
        for cells in reader:
            yield (last := (number, cells))
            number = reader.line_num + 1
    except csv.Error:
        raise _open_quote(number) from None
    if last[1]:
        raise _open_quote(last[0])


def _open_quote(row: int) -> Invalid:
    return Invalid.field("file", _("Row %(row)s has a quote that never closes.") % {"row": row})


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"') if re.fullmatch(r'"([^"]|"")*"', line[:1000]) else line


def _tried(sample: str, delimiter: Delimiter) -> list[Row]:
    """A fault is told when the whole is read, if this delimiter is the one."""
    for text in (sample, sample.replace('"', "")):
        try:
            return split(text, delimiter)
        except Invalid:
            continue
    return []


def _strength(rows: Sequence[Row]) -> tuple[int, int]:
    """Of the delimiters under which a heading shows, the right one finds the most in it."""
    heading = find_heading(rows)
    return (known_headings(heading), len(heading.cells)) if heading else (0, 0)


def _run_of_names(text: str) -> list[str]:
    """Mail programs part people with semicolons, as their names may hold commas."""
    between = r"[;\n]" if ";" in text else rf'[{WIDE_COMMA}、\n]|,(?! ?[^",\n]*" ?<)'
    names = (re.sub(r"^(and|und|et|y|&) ", "", name.strip()) for name in re.split(between, text))
    return [name for name in names if name]


def _is_run(sample: str) -> bool:
    """Several people to a line, as in a message."""
    items = _run_of_names(sample)
    names = [without_marks(item) for item in items if not ADDRESS.search(item)]
    if not all(looks_like_name(name) and not is_role(name) for name in names):
        return False
    are_whole = all(" " in name or is_eastern(name) for name in names)
    if "\n" in sample:
        is_parted = "、" in sample or ">;" in sample or ">," in sample
        lines = sample.count("\n") + 1
        return len(items) > lines if is_parted else are_whole and len(items) > 2 * lines
    if len(names) < len(items):
        return len(items) - len(names) > 1
    return len(items) > 1 and (are_whole or (len(items) > 2 and ", " in sample))


def _are_last_and_first(rows: Sequence[Sequence[str]]) -> bool:
    """As `Quill, Tamsin` is. What follows the comma in `Odo Brack, Red` comes up too often."""
    pairs = [[cell for cell in cells if not SUFFIX.fullmatch(cell)] for cells in rows]
    pairs = [cells for cells in pairs if len(cells) > 1]
    firsts = [without_marks(cells[1]) for cells in pairs if len(cells) == 2]
    names = [name for name in firsts if looks_like_name(name) and not is_role(name)]
    repeat = 2 * len(set(names)) <= len(names) and all(" " in cells[0] for cells in pairs)
    return not pairs or (3 * len(names) >= 2 * len(pairs) and not repeat)
