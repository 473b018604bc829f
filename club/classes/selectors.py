"""Finding classes."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.refusals import NotFound

from .models import SchoolClass


def find_class(id_or_name: str, *, lock: bool = False) -> SchoolClass:
    """By its id, or else by the name of one that is not archived."""
    classes = SchoolClass.objects.select_for_update() if lock else SchoolClass.objects.all()
    found = classes.filter(pk=id_or_name).first() if id_or_name.isalnum() else None
    found = found or classes.filter(folded_name=fold(id_or_name), archived_at=None).first()
    if found is None:
        raise NotFound(_("There is no class with this id or name."))
    return found


def classes_run_by(user: User) -> QuerySet[SchoolClass]:
    """Archived ones too."""
    if permissions.may_run_club(user):
        return SchoolClass.objects.all()
    return SchoolClass.objects.filter(teachers=user)


def enabled_pupils(school_class: SchoolClass) -> QuerySet[User]:
    return school_class.pupils.filter(permissions.enabled())
