"""What a person may decide about a list, and what they are asked where the guess is unsure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from club.base.refusals import Invalid

# Among the answers to who a row is, beside a login. No login has a colon.
NEW, SAME_AS_ROW = ":new", "row:"


class Meaning(TextChoices):
    """Of a column."""

    IGNORE = "ignore", pgettext_lazy("a column", "Not used")
    NAME = "name", _("Full name")
    FIRST = "first", _("First name")
    LAST = "last", _("Last name")
    USERNAME = "username", pgettext_lazy("a column", "Login")
    CLASS = "class", pgettext_lazy("a column", "Class")
    ROLE = "role", pgettext_lazy("a column", "Role")
    EMAIL = "email", pgettext_lazy("a column", "E-mail")
    ID = "id", pgettext_lazy("a column", "ID")


class Delimiter(TextChoices):
    NONE = "none", _("Nothing: one name a line")
    COMMA = "comma", _("Commas")
    SEMICOLON = "semicolon", _("Semicolons")
    TAB = "tab", _("Tabs")
    BAR = "bar", _("Upright bars")
    SPACES = "spaces", _("Two or more spaces")
    RUN = "run", _("Nothing: names run on, with commas between")


@dataclass(frozen=True)
class Choices:
    """Whatever is left empty is guessed. Rows go by their numbers in the file."""

    encoding: str = ""
    sheet: str = ""
    delimiter: str = ""
    # 0 for a list that has none.
    heading: int | None = None
    columns: Sequence[Meaning] = ()
    take: frozenset[int] = frozenset()
    leave_out: frozenset[int] = frozenset()
    # An id, or a name that may be new. It overrides a Class column.
    school_class: str = ""
    who: Mapping[int, str] = field(default_factory=dict)


class Query(NamedTuple):
    """A doubt or a problem, with the choice that settles it."""

    option: str
    detail: str
    row: int | None = None


def refusal(queries: Sequence[Query]) -> Invalid:
    fields: dict[str, list[str]] = {}
    for query in queries:
        fields.setdefault(query.option, []).append(query.detail)
    return Invalid(" ".join(query.detail for query in queries), fields)
