"""A lesson as each audience may see it. Only a teacher gets names, or answers before the reveal."""

from collections import defaultdict
from collections.abc import Iterable

from club.accounts.models import User
from club.classes.selectors import by_name, enabled_pupils
from club.games.playable import Json
from club.live import presence

from ...analysis.boards import describe
from ..models import Answer, Asking, Lesson
from .selectors import PROJECTOR, PUPIL, TEACHER


def views(lesson: Lesson) -> dict[str, Json]:
    """By role. They cost no query unless a question is up, and then two."""
    common = _common(lesson)
    place = {"study": lesson.study_id, "chapter": lesson.chapter, "path": lesson.path}
    found = {PUPIL: common, PROJECTOR: common, TEACHER: common | (place if lesson.is_live else {})}
    if not (lesson.is_live and lesson.asking):
        return found
    return {role: found[role] | {"question": each} for role, each in _questions(lesson).items()}


def view_for(lesson: Lesson, user: User, role: str) -> Json:
    """A pupil's has their own `answer` too, which no push repeats."""
    if role != PUPIL or not (lesson.is_live and lesson.asking):
        return views(lesson)[role]
    # The whole class asks at once while it is open, and then needs nobody counted.
    question = _put(lesson) if lesson.asking == Asking.OPEN else _questions(lesson)[PUPIL]
    own = lesson.answers.filter(pupil=user).values_list("uci", flat=True).first()
    return _common(lesson) | {"question": question | {"answer": own}}


def _common(lesson: Lesson) -> Json:
    return {
        "id": lesson.pk,
        "version": lesson.version,
        "live": lesson.is_live,
        "board": lesson.board if lesson.is_live else None,
        "question": None,
    }


def _put(lesson: Lesson) -> Json:
    moves = describe(lesson.board["rules"], lesson.board["position"]["fen"])["moves"]
    return {"number": lesson.question, "status": lesson.asking, "moves": moves, "tally": None}


def _questions(lesson: Lesson) -> dict[str, Json]:
    pupils = {pupil.pk: pupil for pupil in by_name(enabled_pupils(lesson.school_class))}
    answers = [answer for answer in lesson.answers.all() if answer.pupil_id in pupils]
    tally, answered = _tally(answers, pupils), {answer.pupil_id for answer in answers}
    nameless = [{key: row[key] for key in ("uci", "san", "count")} for row in tally]
    for_pupils = _put(lesson) | {"tally": nameless if lesson.asking == Asking.REVEALED else None}
    counted = for_pupils | {"answered": len(answers), "size": len(pupils)}
    waiting = [_named(pupil) for pupil in pupils.values() if pupil.pk not in answered]
    return {
        PUPIL: for_pupils,
        PROJECTOR: counted,
        TEACHER: counted | {"tally": tally, "waiting": waiting},
    }


def _tally(answers: Iterable[Answer], pupils: dict[int, User]) -> list[Json]:
    """Ties stand in the alphabet's order: that of arrival would show who answered what."""
    by_move = defaultdict(set)
    for answer in answers:
        by_move[answer.san, answer.uci].add(answer.pupil_id)
    return [
        {
            "uci": uci,
            "san": san,
            "count": len(ids),
            "pupils": [_named(pupil) for pupil in pupils.values() if pupil.pk in ids],
        }
        for (san, uci), ids in sorted(by_move.items(), key=lambda item: (-len(item[1]), item[0]))
    ]


def _named(pupil: User) -> Json:
    return {"name": pupil.username, "full_name": pupil.full_name, "here": presence.is_online(pupil)}
