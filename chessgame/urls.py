from django.urls import path, re_path

from . import api, views

urlpatterns = [
    path("api/v1/chess/positions", api.Positions.as_view()),
    re_path(r"^chess/pieces/(?P<side>[wb])(?P<letter>[KQRBNP])\.svg$", views.piece),
]
