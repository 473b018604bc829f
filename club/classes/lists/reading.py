"""A table and a person's choices into pupils, and rows left out with their reasons."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts.names import fold

from .choices import Choices, Query
from .delimiters import CHARACTERS
from .layout import Layout, lay_out
from .limits import MOST_PUPILS
from .names import looks_garbled, loose_key
from .people import Person, are_the_same, person_in
from .reasons import Reason, Sieve
from .rows import Row
from .tables import Table


class Line(NamedTuple):
    """Any row but the heading."""

    row: Row
    person: Person
    # Why the guess leaves it out.
    reason: Reason | None
    is_taken: bool

    @property
    def why_left_out(self) -> str:
        return self.reason.detail if self.reason else _("It was left out by choice.")


class Reading(NamedTuple):
    table: Table
    layout: Layout
    lines: Sequence[Line]
    # With a doubt, the reading is only a guess. With a problem, nobody can be enrolled.
    doubts: Sequence[Query]
    problems: Sequence[Query]

    @property
    def pupils(self) -> list[Line]:
        return [line for line in self.lines if line.is_taken]

    @property
    def left_out(self) -> list[Line]:
        return [line for line in self.lines if not line.is_taken]


def read(table: Table, choices: Choices) -> Reading:
    layout = lay_out(table.rows, choices)
    lines = list(_lines(table, layout, choices))
    doubts = [*table.doubts, *layout.doubts, *_garbled(table, lines), *_unsure(lines, choices)]
    problems = layout.problems if lines and layout.problems else _problems(lines, choices)
    return Reading(table, layout, lines, doubts, problems)


def about_row(row: Row, text: str, detail: str) -> str:
    named = {"row": row.number, "text": " ".join(text.split())[:60], "detail": detail}
    return _("Row %(row)s (%(text)s): %(detail)s") % named


def _lines(table: Table, layout: Layout, choices: Choices) -> Iterator[Line]:
    people = [(row, person_in(row, layout)) for row in table.rows if row != layout.heading]
    character = CHARACTERS.get(table.delimiter, "") if table.delimiter else ""
    sieve = Sieve(layout, [person for _row, person in people], character)
    repeats = _Repeats([person for _row, person in people])
    for row, person in people:
        reason = sieve.reason(row, person, is_at_top=not repeats.taken)
        reason = reason or repeats.reason(person)
        is_wanted = not reason or (reason.may_be_taken and row.number in choices.take)
        line = Line(row, person, reason, is_wanted and row.number not in choices.leave_out)
        if line.is_taken:
            repeats.taken.setdefault(_place(person), []).append(line)
        yield line


def _place(person: Person) -> tuple[str, str]:
    return loose_key(person.name), fold(person.class_name)


class _Repeats:
    """One name twice in a class is two pupils, unless the list shows that it is one."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.taken: dict[tuple[str, str], list[Line]] = {}
        counts = Counter(_place(person) for person in people if person.name)
        repeated = sum(count > 1 for count in counts.values())
        # As in a register, with a row for each pupil's every lesson.
        self.are_usual = repeated > 2 and 2 * repeated > len(counts)

    def reason(self, person: Person) -> Reason | None:
        for earlier in self.taken.get(_place(person), []):
            is_same = are_the_same(person, earlier.person)
            if is_same or (is_same is None and self.are_usual):
                detail = _("It repeats row %(row)s.") % {"row": earlier.row.number}
                return Reason(detail, is_sure=bool(is_same))
        return None


def _garbled(table: Table, lines: Sequence[Line]) -> list[Query]:
    names = (line.person.name for line in lines if line.is_taken and table.encoding_is_guess)
    name = next(filter(looks_garbled, names), None)
    detail = _("“%(name)s” looks wrong. The file may not be in %(encoding)s.")
    return [Query("encoding", detail % {"name": name, "encoding": table.encoding})] if name else []


def _unsure(lines: Sequence[Line], choices: Choices) -> Iterator[Query]:
    decided = choices.take | choices.leave_out
    for row, _person, reason, _is_taken in lines:
        if reason and not reason.is_sure and row.number not in decided:
            option = "take" if reason.may_be_taken else "leave_out"
            yield Query(option, about_row(row, row.text, reason.detail), row.number)


def _problems(lines: Sequence[Line], choices: Choices) -> list[Query]:
    numbers = {line.row.number for line in lines}
    detail = _("Row %(row)s is the heading, empty or past the end.")
    found = [
        Query(option, detail % {"row": number})
        for option, chosen in (("take", choices.take), ("leave_out", choices.leave_out))
        # A range may run over empty rows, but not end on one.
        for number in sorted(chosen)[-1:]
        if number not in numbers
    ]
    found += [
        Query("leave_out", about_row(row, row.text, reason.detail), row.number)
        for row, _person, reason, _is_taken in lines
        if reason and not reason.may_be_taken and row.number in choices.take - choices.leave_out
    ]
    count = sum(line.is_taken for line in lines)
    if not count:
        found.append(Query("file", _("The list has no names in it.")))
    if count > MOST_PUPILS:
        detail = _("Enrol at most %(most)s at a time, not %(given)s.")
        found.append(Query("file", detail % {"most": MOST_PUPILS, "given": count}))
    return found
