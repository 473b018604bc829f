from django.urls import include, path, re_path
from django.views.generic import TemplateView

from . import api, views
from .lichess.urls import streams
from .pgn import api as pgn
from .review.api import ReviewCall

__all__ = ["streams", "urlpatterns"]

urlpatterns = [
    path("", include("chessgame.lichess.urls")),
    path("api/v1/games/<str:game_id>/pgn", pgn.GamePgn.as_view()),
    path("api/v1/games/<str:game_id>/review", ReviewCall.as_view()),
    path("api/v1/chess/export", pgn.Export.as_view()),
    path("api/v1/chess/imports", pgn.Imports.as_view()),
    path("api/v1/chess/imports/progress", pgn.ImportsProgress.as_view()),
    path(
        "chess/import", TemplateView.as_view(template_name="chessgame/import.html"), name="import"
    ),
    path("api/v1/chess/positions", api.Positions.as_view()),
    re_path(r"^chess/pieces/(?P<side>[wb])(?P<letter>[KQRBNP])\.svg$", views.piece),
]
