from typing import Any

from django.urls import include, path, re_path

from . import pages
from .api import chapters, studies
from .lessons import api as lessons
from .lessons import pages as lesson_pages
from .lessons.socket import LessonSocket

of_a_study = [
    path("pgn", studies.StudyPgn.as_view()),
    path("edit", studies.EditStudy.as_view()),
    path("unshare", studies.Unshare.as_view()),
    path("delete", studies.DeleteStudy.as_view()),
    path("chapters", chapters.Chapters.as_view()),
    path("chapters/<str:chapter_id>", chapters.OneChapter.as_view()),
    path("chapters/<str:chapter_id>/edit", chapters.EditChapter.as_view()),
    path("chapters/<str:chapter_id>/move", chapters.MoveChapter.as_view()),
    path("chapters/<str:chapter_id>/delete", chapters.DeleteChapter.as_view()),
]
of_a_lesson = [
    path("start", lessons.Start.as_view()),
    path("show", lessons.Show.as_view()),
    path("ask", lessons.Ask.as_view()),
    path("answer", lessons.GiveAnswer.as_view()),
    path("reveal", lessons.Reveal.as_view()),
    path("dismiss", lessons.Dismiss.as_view()),
    path("end", lessons.End.as_view()),
]
urlpatterns = [
    path("chess/studies", pages.studies_page, name="studies"),
    path("chess/studies/<study_id>", pages.study_page, name="study"),
    path("chess/lessons/<class_id>", lesson_pages.lesson_page, name="lesson"),
    path("chess/lessons/<class_id>/projector", lesson_pages.projector, name="lesson-projector"),
    path("api/v1/chess/studies", studies.Studies.as_view()),
    path("api/v1/chess/studies/<str:study_id>", studies.OneStudy.as_view()),
    path("api/v1/chess/studies/<str:study_id>/", include(of_a_study)),
    path("api/v1/chess/lessons/<str:class_id>", lessons.OneLesson.as_view()),
    path("api/v1/chess/lessons/<str:class_id>/", include(of_a_lesson)),
]
_socket: Any = LessonSocket.as_asgi()
sockets = [re_path(r"^ws/chess/lessons/(?P<class_id>[A-Za-z0-9]{8})\Z", _socket)]
