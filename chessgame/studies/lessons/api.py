from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from club.api.schema import answer, documented
from club.classes.selectors import class_run_by, find_class
from club.server import lanes
from club.server.serving import served

from ..api.base import StudyCall
from ..models import Lesson
from . import gate, services, shapes
from .selectors import PUPIL, TEACHER, lesson_of, role_in

A_LESSON = {200: answer(shapes.LessonView)}
A_STEP = {**A_LESSON, 409: answer(shapes.LessonConflict, "not_now")}


class TeachersCall(StudyCall):
    """Anyone else is refused before anything that they sent is read."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.allowed_methods:
            class_run_by(self.user, kwargs["class_id"])

    def shown(self, lesson: Lesson) -> Response:
        return Response(gate.view_for(lesson, self.user, TEACHER))


class OneLesson(StudyCall):
    @served(lanes.PAGES)
    @documented("lesson", "What a class is being shown", A_LESSON)
    def get(self, request: Request, class_id: str) -> Response:
        school_class = find_class(class_id)
        role = role_in(self.user, school_class)
        return Response(gate.view_for(lesson_of(school_class), self.user, role))


class Start(TeachersCall):
    @documented("start_lesson", "Present a study to a class", A_LESSON, sends=shapes.StartInput)
    def post(self, request: Request, class_id: str) -> Response:
        return self.shown(services.start(class_id, self.user, **self.sent(shapes.StartInput)))


class Show(TeachersCall):
    @documented("show_position", "Show the class a position", A_STEP, sends=shapes.ShowInput)
    def post(self, request: Request, class_id: str) -> Response:
        """The path may leave the study. Without `shapes`, the study's own are shown."""
        return self.shown(services.show(class_id, self.user, **self.sent(shapes.ShowInput)))


class Ask(TeachersCall):
    @documented("ask_class", "Ask each pupil for a move in the position on show", A_STEP)
    def post(self, request: Request, class_id: str) -> Response:
        return self.shown(services.ask(class_id, self.user))


class GiveAnswer(StudyCall):
    @served(lanes.PAGES)
    @documented("answer_question", "Give a pupil's one answer", A_STEP, sends=shapes.AnswerInput)
    def post(self, request: Request, class_id: str) -> Response:
        role_in(self.user, find_class(class_id))
        lesson = services.answer(class_id, self.user, **self.sent(shapes.AnswerInput))
        return Response(gate.view_for(lesson, self.user, PUPIL))


class Reveal(TeachersCall):
    @documented("reveal_answers", "Show the class its answers, without names", A_STEP)
    def post(self, request: Request, class_id: str) -> Response:
        return self.shown(services.reveal(class_id, self.user))


class Dismiss(TeachersCall):
    @documented("dismiss_question", "Take the question down", A_STEP)
    def post(self, request: Request, class_id: str) -> Response:
        return self.shown(services.dismiss(class_id, self.user))


class End(TeachersCall):
    @documented("end_lesson", "End the lesson", A_LESSON)
    def post(self, request: Request, class_id: str) -> Response:
        return self.shown(services.end(class_id, self.user))
