from django.urls import include, path, re_path

from . import api, views
from .explorer.api import Explorer
from .lichess.urls import streams
from .pgn import api as pgn
from .pgn.pages import import_page
from .review.api import Attempts, ReviewCall
from .studies.urls import sockets

__all__ = ["sockets", "streams", "urlpatterns"]

urlpatterns = [
    path("", include("chessgame.lichess.urls")),
    path("", include("chessgame.analysis.urls")),
    path("", include("chessgame.first_steps.urls")),
    path("", include("chessgame.puzzles.urls")),
    path("", include("chessgame.studies.urls")),
    path("api/v1/chess/explorer", Explorer.as_view()),
    path("api/v1/games/<str:game_id>/pgn", pgn.GamePgn.as_view()),
    path("api/v1/games/<str:game_id>/opening", api.GameOpening.as_view()),
    path("api/v1/games/<str:game_id>/review", ReviewCall.as_view()),
    path("api/v1/games/<str:game_id>/review/attempts", Attempts.as_view()),
    path("api/v1/chess/export", pgn.Export.as_view()),
    path("api/v1/chess/imports", pgn.Imports.as_view()),
    path("api/v1/chess/imports/progress", pgn.ImportsProgress.as_view()),
    path("api/v1/chess/imports/latest", pgn.LatestImport.as_view()),
    path("api/v1/chess/imports/delete", pgn.DeleteImports.as_view()),
    path("chess/import", import_page, name="import"),
    path("api/v1/chess/positions", api.Positions.as_view()),
    re_path(r"^chess/pieces/(?P<side>[wb])(?P<letter>[KQRBNP])\.svg$", views.piece),
]
