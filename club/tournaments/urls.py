from django.urls import path

from . import api, views

ONE = "api/v1/tournaments/<str:tournament_id>"

urlpatterns = [
    path("tournaments", views.tournaments, name="tournaments"),
    path("tournaments/new", views.new_tournament, name="new-tournament"),
    path("tournaments/<str:tournament_id>", views.tournament_page, name="tournament"),
    path(
        "tournaments/<str:tournament_id>/standings.csv", views.standings_csv, name="standings-csv"
    ),
    path("api/v1/tournaments", api.Tournaments.as_view()),
    path(ONE, api.OneTournament.as_view()),
    path(f"{ONE}/join", api.Join.as_view()),
    path(f"{ONE}/withdraw", api.Withdraw.as_view()),
    path(f"{ONE}/start", api.Start.as_view()),
    path(f"{ONE}/pairs", api.Pairs.as_view()),
    path(f"{ONE}/finish", api.Finish.as_view()),
]
