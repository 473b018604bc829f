"""The people whom a list's rows may be: accounts within the enroller's reach, and newcomers."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from club.accounts import display_names, permissions
from club.accounts.models import User
from club.accounts.names import LONGEST_NAME, fold, look_of, validate_name

from ..models import SchoolClass
from .names import username_for
from .reading import Line


@dataclass(eq=False)
class Pupil:
    full_name: str
    login: str = ""
    # None for a newcomer.
    account_id: int | None = None
    is_staff: bool = False
    # The names of their unarchived classes before this enrolment, by their folded forms.
    classes: dict[str, str] = field(default_factory=dict)
    # The rows that are taken for them, by their classes' folded names. No class is "".
    lines: dict[str, Line] = field(default_factory=dict)

    @property
    def is_new(self) -> bool:
        return self.account_id is None

    @property
    def first_line(self) -> Line:
        return next(iter(self.lines.values()))


def within_reach(enroller: User | None) -> list[Pupil]:
    """Oldest first. A teacher could reset the password of whomever they took into a class.

    So they reach only those who are their pupils now, and learn nothing of anyone else.
    """
    accounts = permissions.people()
    classes = SchoolClass.objects.filter(archived_at=None)
    if enroller and not permissions.may_run_club(enroller):
        classes = classes.filter(teachers=enroller)
        accounts = accounts.filter(classes__in=classes).distinct()
    places = defaultdict[int, dict[str, str]](dict)
    for pk, key, name in classes.values_list("pupils", "folded_name", "name"):
        places[pk][key] = name
    teachers = set(SchoolClass.objects.values_list("teachers", flat=True))
    found = accounts.order_by("pk").values_list("pk", "username", "full_name", "is_organiser")
    return [
        Pupil(full_name, login, pk, is_organiser or pk in teachers, places[pk])
        for pk, login, full_name, is_organiser in found
    ]


def give_logins(newcomers: Iterable[Pupil]) -> None:
    """The second Sam Lee is `sam.lee2`. Logins that the list asks for are served first."""
    taken = set(User.objects.values_list("folded_name", flat=True))
    # A login may no more look like someone's display name than be their login.
    taken |= {f" {look}" for look in display_names.looks_in_use()}
    wishes = {pupil: _wish(pupil.first_line) for pupil in newcomers}
    waiting = []
    for pupil in sorted(wishes, key=lambda pupil: not pupil.first_line.person.username):
        if _is_free(wishes[pupil], taken):
            pupil.login = wishes[pupil]
            taken.add(fold(pupil.login))
        else:
            waiting.append(pupil)
    for pupil in waiting:
        pupil.login = _numbered(wishes[pupil], taken)
        taken.add(fold(pupil.login))
    for pupil in wishes:
        # Or nothing would tell whose slip this is, nor find them when the list comes again.
        if not pupil.full_name and pupil.login != pupil.first_line.person.username:
            pupil.full_name = pupil.first_line.person.username


def _wish(line: Line) -> str:
    asked = User.normalize_username(line.person.username)
    if _is_free(asked, set()):
        return asked
    return username_for(asked) or username_for(line.person.full_name)


def _numbered(wish: str, taken: set[str]) -> str:
    # No number makes a login of `removed-1`.
    stem = wish if wish and _is_free(f"{wish[: LONGEST_NAME - 1]}2", set()) else "pupil"
    number = 2
    while True:
        ending = f"-{number}" if stem[-1:].isdigit() else str(number)
        login = stem[: LONGEST_NAME - len(ending)] + ending
        if not _is_taken(login, taken):
            return login
        number += 1


def _is_free(login: str, taken: set[str]) -> bool:
    try:
        validate_name(login)
    except ValidationError:
        return False
    return len(login) <= LONGEST_NAME and not _is_taken(login, taken)


def _is_taken(login: str, taken: set[str]) -> bool:
    """`taken` holds folded logins, and looks after a space."""
    return fold(login) in taken or f" {look_of(login)}" in taken
