from django.urls import path

from . import api, views

urlpatterns = [
    path("ratings", views.leaderboards, name="leaderboards"),
    path("players/<str:name>", views.profile, name="profile"),
    path("api/v1/leaderboard", api.Leaderboard.as_view()),
    path("api/v1/players/<str:name>", api.Profile.as_view()),
]
