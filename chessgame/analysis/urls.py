from django.urls import path

from . import api, pages

urlpatterns = [
    path("chess/analysis", pages.analysis_page, name="analysis"),
    path("chess/editor", pages.editor_page, name="editor"),
    path("games/<game_id>/analysis", pages.game_analysis_page, name="game-analysis"),
    path("api/v1/chess/board", api.Board.as_view()),
    path("api/v1/chess/board/move", api.BoardMove.as_view()),
    path("api/v1/chess/evaluations", api.Evaluations.as_view()),
    path("api/v1/chess/evaluations/stop", api.StopEvaluating.as_view()),
    path("api/v1/games/<str:game_id>/tree", api.GameTree.as_view()),
]
