from django.db.models import Q
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden
from club.classes.models import SchoolClass
from club.games.playable import Notice

from ..models import Lesson
from ..selectors import live_lessons

# Who a lesson is shown to. A projector is a teacher's, but the whole room sees it.
PUPIL, PROJECTOR, TEACHER = "pupil", "projector", "teacher"


def lesson_of(school_class: SchoolClass, *, lock: bool = False) -> Lesson:
    """Unsaved, if the class has never had one."""
    lessons = Lesson.objects.select_for_update() if lock else Lesson.objects.all()
    lesson = lessons.filter(pk=school_class.pk).first() or Lesson()
    lesson.school_class = school_class
    return lesson


def role_in(user: User, school_class: SchoolClass) -> str:
    if permissions.may_run_class(user, school_class):
        return TEACHER
    if school_class.pupils.filter(pk=user.pk).exists():
        return PUPIL
    raise Forbidden(_("This lesson is for another class."))


def notices_for(user: User) -> list[Notice]:
    own = Q(school_class__pupils=user) | Q(school_class__teachers=user)
    lessons = Lesson.objects.filter(pk__in=live_lessons().filter(own).values("pk"))
    return [
        Notice(
            _("A lesson is on in %(name)s") % {"name": lesson.school_class},
            lesson.board["title"],
            lesson.get_absolute_url(),
        )
        for lesson in lessons.select_related("school_class")
    ]
