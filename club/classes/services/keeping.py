"""Renaming a class, archiving it at the year's end, and bringing it back."""

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit
from club.accounts.models import User
from club.base.phrases import and_list
from club.base.refusals import Invalid
from club.games.models import Status
from club.games.services import pauses

from ..models import SchoolClass
from .founding import checked_name, claiming_its_name
from .locking import changing, require_staffer


def rename(class_id: str, user: User, name: str) -> SchoolClass:
    with changing(class_id, user) as school_class:
        old, school_class.name = school_class.name, checked_name(name)
        if school_class.name != old:
            with claiming_its_name(school_class):
                school_class.save()
            audit.log(user, school_class, gettext_noop("Renamed it from %(name)s."), name=old)
    return school_class


def archive(class_id: str, user: User) -> SchoolClass:
    """Its people, games and report stay. Its teachers' powers over its pupils end."""
    with changing(class_id, user, even_if_archived=True) as school_class:
        if not school_class.is_archived:
            require_nothing_unfinished(school_class)
            school_class.archived_at = timezone.now()
            school_class.paused_at = school_class.switched_off_until = None
            school_class.save()
            pauses.settle()
            audit.log(user, school_class, gettext_noop("Archived the class."))
    return school_class


def require_nothing_unfinished(school_class: SchoolClass) -> None:
    """Its teachers could not run such a tournament any more."""
    if unfinished := school_class.tournaments.exclude(status=Status.FINISHED):
        detail = _("First finish or delete its tournaments: %(names)s.")
        raise Invalid(detail % {"names": and_list(unfinished)})


def restore(class_id: str, user: User, name: str = "") -> SchoolClass:
    """A new class may have taken its name meanwhile, so it can come back under another."""
    with changing(class_id, user, even_if_archived=True) as school_class:
        require_staffer(user, school_class)
        if school_class.is_archived:
            school_class.name = checked_name(name or school_class.name)
            school_class.archived_at = None
            with claiming_its_name(school_class):
                school_class.save()
            audit.log(user, school_class, gettext_noop("Restored the class."))
    return school_class
