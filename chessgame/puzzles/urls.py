from django.urls import include, path

from .homework import api as homework
from .homework import pages as homework_pages
from .own import api as own
from .own import pages as own_pages
from .solving import api as solving
from .solving import pages

page_routes = [
    path("puzzles", pages.puzzles_page, name="puzzles"),
    path("puzzles/next", pages.next_page, name="next-puzzle"),
    path("puzzles/daily", pages.daily_page, name="daily-puzzle"),
    path("puzzles/progress", pages.progress_page, name="puzzle-progress"),
    path("puzzles/all", pages.list_page, name="puzzle-list"),
    path("puzzles/new", own_pages.new_page, name="new-puzzle"),
    path("puzzles/<int:puzzle_id>", pages.puzzle_page, name="puzzle"),
    path("puzzles/<int:puzzle_id>/analysis", pages.analysis_page, name="puzzle-analysis"),
    path("puzzles/<int:puzzle_id>/edit", own_pages.edit_page, name="edit-puzzle"),
    path("sets", homework_pages.sets_page, name="puzzle-sets"),
    path("sets/<set_id>", homework_pages.set_page, name="puzzle-set"),
    path("sets/<set_id>/worksheet", homework_pages.paper_page, {"sheet": "worksheet"}, "worksheet"),
    path("sets/<set_id>/key", homework_pages.paper_page, {"sheet": "key"}, "worksheet-key"),
    path("homework/<homework_id>", homework_pages.homework_page, name="homework"),
    path("homework/<homework_id>/tried", homework_pages.tried_page, name="homework-tried"),
    path("homework/<homework_id>/results.csv", homework_pages.grid_csv, name="homework-csv"),
    path("classes/<class_id>/progress", homework_pages.class_progress_page, name="class-progress"),
]
calls = [
    path("puzzles", own.Puzzles.as_view()),
    path("puzzles/next", solving.NextPuzzle.as_view()),
    path("puzzles/daily", solving.DailyPuzzle.as_view()),
    path("puzzles/practice", solving.Practice.as_view()),
    path("puzzles/progress", solving.Progress.as_view()),
    path("puzzles/imports", own.Imports.as_view()),
    path("puzzles/<int:puzzle_id>", solving.OnePuzzle.as_view()),
    path("puzzles/<int:puzzle_id>/attempts", solving.Attempts.as_view()),
    path("puzzles/<int:puzzle_id>/hint", solving.Hint.as_view()),
    path("puzzles/<int:puzzle_id>/give-up", solving.GiveUp.as_view()),
    path("puzzles/<int:puzzle_id>/answer", solving.Answer.as_view()),
    path("puzzles/<int:puzzle_id>/edit", own.EditPuzzle.as_view()),
    path("puzzles/<int:puzzle_id>/delete", own.DeletePuzzle.as_view()),
    path("sets", homework.Sets.as_view()),
    path("sets/<str:set_id>", homework.OneSet.as_view()),
    path("sets/<str:set_id>/edit", homework.EditSet.as_view()),
    path("sets/<str:set_id>/delete", homework.DeleteSet.as_view()),
    path("homework", homework.AllHomework.as_view()),
    path("homework/<str:homework_id>", homework.OneHomework.as_view()),
    path("homework/<str:homework_id>/withdraw", homework.Withdraw.as_view()),
    path("classes/<str:class_id>/progress", homework.ClassProgress.as_view()),
]
urlpatterns = [path("chess/", include(page_routes)), path("api/v1/chess/", include(calls))]
