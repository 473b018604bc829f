"""Finding studies, and who may do what with them."""

from collections.abc import Sequence

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, NotFound
from club.classes.selectors import classes_of, classes_run_by

from .models import Chapter, Lesson, Study


class BeingPresented(Forbidden):
    """`lesson` is the id of the class."""


def live_lessons() -> QuerySet[Lesson]:
    lessons = Lesson.objects.filter(study__isnull=False, until__gt=timezone.now())
    return lessons.filter(school_class__archived_at=None)


def owned_by(user: User) -> QuerySet[Study]:
    return Study.objects.filter(owner=user)


def readable_by(user: User) -> QuerySet[Study]:
    """A class's other teachers may read what it is being shown, so that they can take over."""
    shared = Study.objects.filter(classes__in=classes_of(user)).values("pk")
    shown = live_lessons().filter(school_class__in=classes_run_by(user)).values("study")
    return Study.objects.filter(Q(owner=user) | Q(club=True) | Q(pk__in=shared) | Q(pk__in=shown))


def listed_for(user: User) -> QuerySet[Study]:
    """The latest change first, each with its `size` in chapters."""
    studies = readable_by(user).select_related("owner").prefetch_related("classes")
    return studies.annotate(size=Count("chapters")).order_by("-changed_at", "id")


def find_study(study_id: str, *, lock: bool = False) -> Study:
    studies = Study.objects.select_for_update(no_key=True) if lock else Study.objects.all()
    if study_id.isalnum() and (study := studies.filter(pk=study_id).first()):
        return study
    raise no_such_study()


def no_such_study() -> NotFound:
    return NotFound(_("There is no study with this id. It may have been deleted."))


def study_to_read(user: User, study_id: str) -> Study:
    """While a class is being shown a study, its pupils cannot look ahead in it."""
    study = find_study(study_id)
    if study.owner_id == user.pk:
        return study
    lesson = live_lessons().filter(study=study, school_class__pupils=user).first()
    if lesson and not permissions.may_teach(user):
        detail = _("Your teacher is showing this study. Follow it in the lesson.")
        raise BeingPresented(detail, lesson=lesson.pk)
    if not readable_by(user).filter(pk=study.pk).exists():
        raise Forbidden(_("This study is not shared with you."))
    return study


def study_to_change(user: User, study_id: str, *, lock: bool = False) -> Study:
    study = find_study(study_id, lock=lock)
    permissions.require(study.owner_id == user.pk, _("Only its owner can change a study."))
    return study


def find_chapter(study_id: str, chapter_id: str, *, defer: Sequence[str] = ()) -> Chapter:
    chapters = Chapter.objects.filter(study=study_id).defer(*defer)
    if chapter_id.isalnum() and (chapter := chapters.filter(pk=chapter_id).first()):
        return chapter
    raise NotFound(_("The study has no such chapter. It may have been deleted."))


def sees_hidden_moves(user: User, study: Study) -> bool:
    return study.owner_id == user.pk or permissions.may_teach(user)


def may_unshare(user: User, study: Study) -> bool:
    """Comments can be abused as chat can. A teacher may take back what their own pupil shares."""
    in_charge = permissions.accounts_in_charge(user).filter(pk=study.owner_id)
    return study.owner_id == user.pk or permissions.may_run_club(user) or in_charge.exists()
