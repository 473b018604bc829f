"""Making, naming, sharing and deleting a study."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Invalid, TooLarge
from club.base.transactions import writing
from club.classes.models import SchoolClass
from club.classes.selectors import classes_of, find_class

from .. import gate, selectors
from ..lessons.services import end_lessons_on
from ..models import Chapter, Study
from .chapters import append
from .locking import Stale, changing

# For one account.
MOST_STUDIES = 200


def require_room(user: User) -> None:
    if selectors.owned_by(user).count() >= MOST_STUDIES:
        detail = _("An account may keep %(most)d studies. Delete one first.")
        raise TooLarge(detail % {"most": MOST_STUDIES})


def create(user: User, name: str, first: Chapter) -> Study:
    with writing():
        require_room(user)
        study = Study.objects.create(owner=user, name=name)
        append(study, first)
    return study


def edit(
    study_id: str,
    user: User,
    version: int,
    name: str | None = None,
    club: bool | None = None,
    classes: Sequence[str] | None = None,
) -> Study:
    with changing(study_id, user) as study:
        if version != study.version:
            detail = _("The study was changed somewhere else meanwhile. Look at it again.")
            raise Stale(detail, study=gate.whole(study))
        study.name, study.club = name or study.name, study.club if club is None else club
        if classes is not None:
            study.classes.set([_to_share_with(user, study, each) for each in classes])
        study.version += 1
    return study


def unshare(study_id: str, user: User) -> Study:
    with writing():
        study = selectors.find_study(study_id, lock=True)
        detail = _("Only its owner, their teacher or an organiser can make a study private.")
        permissions.require(selectors.may_unshare(user, study), detail)
        study.classes.clear()
        study.club, study.version = False, study.version + 1
        study.save()
    return study


def delete(study_id: str, user: User) -> None:
    with writing():
        study = selectors.study_to_change(user, study_id, lock=True)
        end_lessons_on(Study.objects.filter(pk=study.pk))
        study.delete()


def _to_share_with(user: User, study: Study, id_or_name: str) -> SchoolClass:
    school_class = find_class(id_or_name)
    places = (classes_of(user), study.classes.all())
    if not any(classes.filter(pk=school_class.pk).exists() for classes in places):
        raise Invalid.field("classes", _("A study can be shared only with your own classes."))
    return school_class
