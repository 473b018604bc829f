from django.urls import path

from . import api, pages

urlpatterns = [
    path("chess/first-steps", pages.path_page, name="first-steps"),
    path("chess/first-steps/<step_id>", pages.step_page, name="first-step"),
    path("api/v1/chess/first-steps", api.Steps.as_view()),
    path("api/v1/chess/first-steps/game", api.FirstGame.as_view()),
    path("api/v1/chess/first-steps/<str:step_id>/attempts", api.Attempts.as_view()),
]
