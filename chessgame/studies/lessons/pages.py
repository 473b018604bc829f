from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.classes.selectors import class_run_by, find_class

from ...analysis.pages import board_context
from .. import gate as studies
from ..selectors import listed_for
from . import gate
from .selectors import PROJECTOR, PUPIL, lesson_of, role_in

MOST_OFFERED = 200


@never_cache
def lesson_page(request: HttpRequest, class_id: str) -> HttpResponse:
    """A pupil's board; or the teacher's, or before it the choice of a study."""
    user, school_class = caller(request), find_class(class_id)
    role, lesson = role_in(user, school_class), lesson_of(school_class)
    context = {"school_class": school_class, "lesson": gate.view_for(lesson, user, role)}
    if role == PUPIL:
        return render(request, "chessgame/lessons/follow.html", context)
    if lesson.study is None or not lesson.is_live:
        offered = {"studies": listed_for(user)[:MOST_OFFERED]}
        return render(request, "chessgame/lessons/choose.html", context | offered)
    shown = board_context(request) | {"study": studies.whole(lesson.study)}
    return render(request, "chessgame/lessons/present.html", context | shown)


@never_cache
def projector(request: HttpRequest, class_id: str) -> HttpResponse:
    user = caller(request)
    school_class = class_run_by(user, class_id)
    view = gate.view_for(lesson_of(school_class), user, PROJECTOR)
    context = {"school_class": school_class, "lesson": view, "is_projector": True}
    return render(request, "chessgame/lessons/follow.html", context)
