"""Who teaches a class. Only organisers decide it."""

from django.contrib.auth.hashers import make_password
from django.utils.translation import gettext_noop

from club.accounts import access, audit
from club.accounts import services as accounts
from club.accounts.models import User
from club.accounts.names import easy_secret, on_one_line
from club.games.services import pauses

from ..enrolment import Slip
from ..models import SchoolClass
from ..selectors import people_called
from . import passwords
from .locking import changing, require_staffer


def appoint(class_id: str, user: User, name: str) -> list[Slip]:
    """Someone who has been a pupil gets a new password, so that no teacher knows another's."""
    password = easy_secret()
    password_hash = make_password(password)
    with changing(class_id, user) as school_class:
        require_staffer(user, school_class)
        (teacher,) = people_called([name], "name")
        renews = not teacher.is_organiser and passwords.may_be_known_to_a_teacher(teacher)
        if renews:
            passwords.end_logins(teacher, password_hash)
            audit.log(user, teacher, passwords.GAVE_PASSWORD)
        if not school_class.teachers.contains(teacher):
            _add(school_class, user, teacher)
    return [Slip(teacher, password)] if renews else []


def create(class_id: str, user: User, name: str, full_name: str = "") -> list[Slip]:
    """A new account that teaches the class."""
    password = easy_secret()
    teacher = accounts.new_user(name, password)
    teacher.full_name = on_one_line(full_name)
    with changing(class_id, user) as school_class:
        require_staffer(user, school_class)
        _add(school_class, user, accounts.register(teacher))
    return [Slip(teacher, password)]


def _add(school_class: SchoolClass, user: User, teacher: User) -> None:
    school_class.teachers.add(teacher)
    audit.log(user, school_class, gettext_noop("Made %(name)s its teacher."), name=teacher)
    pauses.settle()


def dismiss(class_id: str, user: User, name: str) -> list[SchoolClass]:
    """From an archived class too, as nothing else would end their sight of its pupils' names.

    Returns the classes in which they still teach some of its pupils.
    """
    with changing(class_id, user, even_if_archived=True) as school_class:
        require_staffer(user, school_class)
        (teacher,) = people_called([name], "name")
        if school_class.teachers.contains(teacher):
            school_class.teachers.remove(teacher)
            deed = gettext_noop("Removed %(name)s as its teacher.")
            audit.log(user, school_class, deed, name=teacher)
            access.recheck(teacher.pk)
            pauses.settle()
        others = teacher.classes_taught.filter(archived_at=None, pupils__classes=school_class)
        return list(others.distinct())
