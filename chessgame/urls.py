from django.urls import include, path, re_path

from . import api, views
from .lichess.urls import streams

__all__ = ["streams", "urlpatterns"]

urlpatterns = [
    path("", include("chessgame.lichess.urls")),
    path("api/v1/games/<str:game_id>/pgn", api.GamePgn.as_view()),
    path("api/v1/chess/positions", api.Positions.as_view()),
    re_path(r"^chess/pieces/(?P<side>[wb])(?P<letter>[KQRBNP])\.svg$", views.piece),
]
