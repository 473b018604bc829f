"""Taking existing accounts into a class, and out of it."""

from collections.abc import Collection

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import User
from club.base.phrases import and_list
from club.base.refusals import Forbidden
from club.games.services import pauses

from ..models import SchoolClass
from ..selectors import people_called
from .locking import changing


def candidates(user: User, school_class: SchoolClass) -> QuerySet[User]:
    return permissions.accounts_in_charge(user).exclude(classes=school_class)


def add(class_id: str, user: User, names: Collection[str]) -> list[User]:
    """Returns those who were not in it yet."""
    with changing(class_id, user) as school_class:
        known = set(school_class.pupils.all())
        new = [person for person in people_called(names, "pupils") if person not in known]
        allowed = set(candidates(user, school_class).filter(pk__in=[each.pk for each in new]))
        if user in new:
            raise Forbidden(_("You cannot take yourself in as a pupil."))
        if others := [person for person in new if person not in allowed]:
            detail = _("Only an organiser can take in %(names)s: you can add your own pupils.")
            raise Forbidden(detail % {"names": and_list(others)})
        school_class.pupils.add(*new)
        for pupil in new:
            audit.log(user, school_class, gettext_noop("Took in %(name)s."), name=pupil)
        pauses.settle()
    return new


def remove(class_id: str, user: User, names: Collection[str]) -> list[User]:
    """Their accounts stay. Returns those who were still in it."""
    with changing(class_id, user) as school_class:
        known = set(school_class.pupils.all())
        leaving = [person for person in people_called(names, "pupils") if person in known]
        school_class.pupils.remove(*leaving)
        school_class.former_pupils.add(*leaving)
        for pupil in leaving:
            audit.log(user, school_class, gettext_noop("Took out %(name)s."), name=pupil)
        pauses.settle()
    return leaving


def leave_every_class(account: User) -> None:
    """For an account that is being deleted, in that transaction."""
    for classes in (account.classes, account.former_classes, account.classes_taught):
        classes.clear()
    pauses.settle()
