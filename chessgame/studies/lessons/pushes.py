"""What is sent, and to whom, once a change to a lesson is committed."""

from django.db import transaction

from club.games.pushes import call_away
from club.server import push

from ..models import Lesson
from . import gate
from .selectors import PUPIL


def group_of(class_id: str, *, for_pupils: bool) -> str:
    """They are apart, so that an answer is no work for the other pupils' sockets."""
    return f"lesson.{class_id}" if for_pupils else f"lesson-front.{class_id}"


def announce(lesson: Lesson, *, to_pupils: bool = True) -> None:
    def send() -> None:
        views = gate.views(lesson)
        pupils = {"type": "lesson.changed", "views": {PUPIL: views.pop(PUPIL)}}
        pushes = [(group_of(lesson.pk, for_pupils=False), {**pupils, "views": views})]
        push.send(pushes + [(group_of(lesson.pk, for_pupils=True), pupils)] * to_pupils)

    transaction.on_commit(send, robust=True)


def tell_home_pages(lesson: Lesson) -> None:
    """At its start, the pupils are also taken to it."""
    pupils, teachers = (
        list(people.values_list("pk", flat=True))
        for people in (lesson.school_class.pupils, lesson.school_class.teachers)
    )
    call_away(set(pupils) - set(teachers), lesson.get_absolute_url() if lesson.is_live else None)
    call_away(teachers, None)
