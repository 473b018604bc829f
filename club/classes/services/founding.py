"""Making a class."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import on_one_line
from club.base.refusals import Invalid
from club.base.transactions import writing

from ..models import LONGEST_CLASS_NAME, SchoolClass


def create_class(teacher: User | None, name: str) -> SchoolClass:
    """Whoever makes it teaches it. None is the command line, which leaves that to an organiser."""
    if teacher is not None:
        detail = _("Only a teacher or an organiser can make a class.")
        permissions.require(permissions.may_teach(teacher), detail)
    school_class = SchoolClass(name=checked_name(name))
    with claiming_its_name(school_class):
        school_class.save(force_insert=True)
        school_class.teachers.set([teacher] if teacher else [])
    return school_class


@contextmanager
def claiming_its_name(school_class: SchoolClass) -> Iterator[None]:
    """A transaction for saving it, which is refused if another class has the name."""
    try:
        with writing():
            yield
    except IntegrityError:
        detail = _("There is a class called %(name)s already.")
        raise Invalid.field("name", detail % {"name": school_class}) from None


def checked_name(name: str) -> str:
    name = on_one_line(name)
    if not 0 < len(name) <= LONGEST_CLASS_NAME:
        detail = _("A class’s name has 1 to %(most)d letters.")
        raise Invalid.field("name", detail % {"most": LONGEST_CLASS_NAME})
    return name
