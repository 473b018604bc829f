"""What a teacher and the pupils do in a lesson. Each use case locks the lesson."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from functools import lru_cache

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Invalid, Refusal
from club.base.transactions import writing
from club.classes.selectors import class_run_by, find_class
from club.classes.services.locking import require_current
from club.games.playable import Json

from ...analysis.boards import describe, play
from ...letters import localised
from ...models import refusing_illegal
from ...trees.tree import Node, after, grow
from ..models import Asking, Chapter, Lesson, Study
from ..selectors import find_chapter, study_to_read
from . import pushes
from .selectors import lesson_of

# After the teacher's last step.
LASTS = timedelta(hours=2)
# Each is checked at every step.
MOST_UNSAVED_MOVES = 300


class NotNow(Refusal):
    status, code = 409, "not_now"


def start(class_id: str, user: User, study: str, chapter: str = "") -> Lesson:
    """In place of any other. Starting the one that is on only calls the pupils to it again."""
    with writing():
        school_class = class_run_by(user, class_id, lock=True)
        require_current(school_class)
        shown, lesson = study_to_read(user, study), lesson_of(school_class, lock=True)
        is_on = lesson.is_live and lesson.study_id == shown.id
        if not is_on or chapter not in ("", lesson.chapter):
            first = find_chapter(shown.id, chapter) if chapter else shown.chapters.all()[0]
            lesson.study, lesson.asking = shown, Asking.NOT
            lesson.board = {"title": shown.name, "comments": lesson.board.get("comments", True)}
            _place(lesson, first, [])
        _publish(lesson)
        pushes.tell_home_pages(lesson)
    return lesson


def show(
    class_id: str,
    user: User,
    chapter: str,
    path: Sequence[str],
    shapes: Sequence[str] | None = None,
    comments: bool | None = None,
    orientation: str = "",
) -> Lesson:
    """The class's boards go there. While it is asked, only the arrows can change."""
    with _presenting(class_id, user) as lesson:
        if (chapter, list(path)) != (lesson.chapter, lesson.path):
            if lesson.asking == Asking.OPEN:
                raise NotNow(_("The class is still answering. Reveal the answers first."))
            lesson.asking = Asking.NOT
        lesson.board["comments"] = lesson.board["comments"] if comments is None else comments
        _place(lesson, find_chapter(lesson.study_id or "", chapter, defer=["nodes"]), path)
        position = lesson.board["position"]
        position["shapes"] = position["shapes"] if shapes is None else list(shapes)
        lesson.board["orientation"] = orientation or lesson.board["orientation"]
    return lesson


def ask(class_id: str, user: User) -> Lesson:
    """About the position on show."""
    with _presenting(class_id, user) as lesson:
        if not describe(lesson.board["rules"], lesson.board["position"]["fen"])["moves"]:
            raise NotNow(_("There is no move to find in this position."))
        if lesson.asking != Asking.OPEN:
            lesson.answers.all().delete()
            lesson.question, lesson.asking = lesson.question + 1, Asking.OPEN
    return lesson


def answer(class_id: str, user: User, question: int, move: str) -> Lesson:
    """One each. Giving the same again changes nothing."""
    with writing():
        school_class = find_class(class_id)
        is_pupil = school_class.pupils.filter(pk=user.pk).exists()
        permissions.require(is_pupil, _("Only the class’s pupils answer."))
        lesson = _live(lesson_of(school_class, lock=True))
        if not lesson.asking or question != lesson.question:
            raise NotNow(_("That question is over."))
        step = play(lesson.board["rules"], lesson.board["position"]["fen"], move)
        if given := lesson.answers.filter(pupil=user).first():
            if given.uci != step["uci"]:
                raise NotNow(
                    _("You have answered already: %(move)s.") % {"move": localised(given.san)}
                )
        elif lesson.asking == Asking.OPEN:
            lesson.answers.create(pupil=user, uci=step["uci"], san=step["san"])
            pushes.announce(lesson, to_pupils=False)
        else:
            raise NotNow(_("That question is over."))
    return lesson


def reveal(class_id: str, user: User) -> Lesson:
    with _presenting(class_id, user) as lesson:
        if not lesson.asking:
            raise NotNow(_("The class has not been asked."))
        lesson.asking = Asking.REVEALED
    return lesson


def dismiss(class_id: str, user: User) -> Lesson:
    """Takes the question down, revealed or not."""
    with _presenting(class_id, user) as lesson:
        lesson.asking = Asking.NOT
    return lesson


def end(class_id: str, user: User) -> Lesson:
    with writing():
        lesson = lesson_of(class_run_by(user, class_id), lock=True)
        if lesson.study_id:
            _end(lesson)
    return lesson


def end_lessons_on(studies: QuerySet[Study]) -> None:
    """In the caller's transaction."""
    for lesson in Lesson.objects.select_for_update().filter(study__in=studies.values("pk")):
        _end(lesson)


def leave_deleted(study: Study, chapter_id: str) -> None:
    """A class that is being shown that chapter goes to the first. In the caller's transaction."""
    for lesson in study.lessons.select_for_update().filter(chapter=chapter_id):
        lesson.asking = Asking.NOT
        _place(lesson, study.chapters.all()[0], [])
        lesson.version += 1
        lesson.save()
        pushes.announce(lesson)


@contextmanager
def _presenting(class_id: str, user: User) -> Iterator[Lesson]:
    with writing():
        lesson = _live(lesson_of(class_run_by(user, class_id), lock=True))
        yield lesson
        _publish(lesson)


def _live(lesson: Lesson) -> Lesson:
    if not lesson.is_live:
        raise NotNow(_("No lesson is on in this class."))
    return lesson


def _publish(lesson: Lesson) -> None:
    lesson.version, lesson.until = lesson.version + 1, timezone.now() + LASTS
    lesson.save()
    pushes.announce(lesson)


def _end(lesson: Lesson) -> None:
    lesson.answers.all().delete()
    lesson.study, lesson.asking, lesson.board, lesson.path = None, Asking.NOT, {}, []
    _publish(lesson)
    pushes.tell_home_pages(lesson)


@lru_cache(16)
def _tree(study_id: str, chapter_id: str, version: int) -> Node:
    """Only to be read. It is kept so that a step costs no more in a large chapter."""
    return grow(find_chapter(study_id, chapter_id).nodes)


def _place(lesson: Lesson, chapter: Chapter, path: Sequence[str]) -> None:
    """The board is built by name, from what lies on the path and nothing beyond it."""
    nodes = _tree(chapter.study_id, chapter.id, chapter.version).along(path)
    unsaved = path[len(nodes) - 1 :]
    if len(unsaved) > MOST_UNSAVED_MOVES:
        detail = _("A lesson can go at most %(most)d half-moves beyond its study.")
        raise Invalid.field("path", detail % {"most": MOST_UNSAVED_MOVES})
    with refusing_illegal():
        for move in unsaved:
            nodes.append(after(chapter.rules, nodes[-1].fen, move))
    shown = ("fen", "uci", "san", "check", "glyphs", "shapes")
    position: Json = {name: getattr(nodes[-1], name) for name in shown}
    said = f"{nodes[-1].before} {nodes[-1].comment}".strip()
    position["comment"] = said if lesson.board["comments"] else ""
    lesson.chapter, lesson.path = chapter.id, [node.uci for node in nodes[1:]]
    lesson.board |= {
        "revision": chapter.version,
        "chapter": chapter.name,
        "rules": chapter.rules,
        "orientation": chapter.orientation,
        "position": position,
    }
