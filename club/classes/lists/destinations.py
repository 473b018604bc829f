"""The classes that a list's pupils go into."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.refusals import Forbidden, Invalid, NotFound

from ..models import SchoolClass
from ..selectors import find_class
from ..services.founding import checked_name
from .choices import Query
from .reading import Line, about_row


class Destination(NamedTuple):
    name: str
    # None until the enrolment makes it.
    school_class: SchoolClass | None

    @property
    def key(self) -> str:
        return fold(self.name)


def destinations(
    enroller: User | None, lines: Sequence[Line], chosen: str
) -> tuple[dict[int, Destination], list[Query]]:
    """By row, without those that go into no class; and the problems."""
    if chosen.strip():
        only = _chosen(enroller, chosen.strip())
        return {line.row.number: only for line in lines}, []
    named = [line for line in lines if line.person.class_name]
    keys = {fold(line.person.class_name) for line in named}
    existing = SchoolClass.objects.filter(folded_name__in=keys, archived_at=None)
    known = {each.folded_name: Destination(each.name, each) for each in existing}
    problems = [
        Query("class", _not_theirs(each))
        for each in existing
        if enroller and not permissions.may_run_class(enroller, each)
    ]
    by_row = {
        line.row.number: known.setdefault(fold(name), Destination(name, None))
        for line in named
        for name in [line.person.class_name]
    }
    if enroller and not permissions.may_run_club(enroller):
        problems += _without_a_class(lines, by_row)
    return by_row, problems


def _chosen(enroller: User | None, id_or_name: str) -> Destination:
    try:
        found = find_class(id_or_name)
    except NotFound:
        try:
            name = checked_name(id_or_name)
        except Invalid as refusal:
            raise Invalid.field("class", refusal.detail) from None
        return Destination(name, None) if name == id_or_name else _chosen(enroller, name)
    if enroller and not permissions.may_run_class(enroller, found):
        raise Forbidden(_not_theirs(found))
    if found.is_archived:
        detail = _("%(name)s is archived. Choose another class, or make a new one.")
        raise Invalid.field("class", detail % {"name": found})
    return Destination(found.name, found)


def _not_theirs(school_class: SchoolClass) -> str:
    detail = _(
        "You do not teach %(name)s. Choose a class of your own, leave its rows out, "
        "or ask an organiser."
    )
    return detail % {"name": school_class}


def _without_a_class(lines: Sequence[Line], by_row: dict[int, Destination]) -> list[Query]:
    """A teacher could not reach such a pupil again."""
    if lines and not by_row:
        return [Query("class", _("Choose a class for these pupils, or name a new one."))]
    detail = _("It has no class. Leave it out, or choose one class for everyone.")
    return [
        Query("class", about_row(line.row, line.person.name, detail), line.row.number)
        for line in lines
        if line.row.number not in by_row
    ]
