"""What one row says of a person."""

from typing import NamedTuple

from .choices import Meaning
from .layout import Layout
from .names import ADDRESS, has_letters, is_eastern, without_marks
from .rows import Row


class Person(NamedTuple):
    full_name: str
    # The login that the list asks for, if any.
    username: str
    class_name: str
    role: str
    # Whatever tells namesakes apart: login, e-mail address and number.
    marks: tuple[str, str, str]
    # Where first and last names have a column each, whether one of the two is empty.
    is_half_named: bool

    @property
    def name(self) -> str:
        return self.full_name or self.username


def person_in(row: Row, layout: Layout) -> Person:
    cells = {meaning: layout.value(row, meaning) for meaning in Meaning}
    name, first, last = (
        without_marks(cells[meaning]) for meaning in (Meaning.NAME, Meaning.FIRST, Meaning.LAST)
    )
    full_name = _full_name(name, first, last)
    full_name = full_name if has_letters(full_name) else ""
    address = ADDRESS.search(f"{cells[Meaning.EMAIL]} {cells[Meaning.NAME]}")
    email = address[1] if address else ""
    username = cells[Meaning.USERNAME].lstrip("#") or ("" if full_name else email)
    marks = (username.casefold(), email.casefold(), cells[Meaning.ID])
    has_both = Meaning.FIRST in layout.columns and Meaning.LAST in layout.columns
    return Person(
        full_name,
        username.partition("@")[0],
        cells[Meaning.CLASS],
        cells[Meaning.ROLE],
        marks,
        is_half_named=has_both and not (first and last),
    )


def are_the_same(one: Person, other: Person) -> bool | None:
    """Of two with one name. None if nothing in the list tells."""
    shared = [a == b for a, b in zip(one.marks, other.marks, strict=True) if a and b]
    return all(shared) if shared else None


def _full_name(name: str, first: str, last: str) -> str:
    if name and first in name and last in name:
        return name
    if not name and is_eastern(last + first):
        return last + first
    return " ".join(filter(None, (first, name, last)))
