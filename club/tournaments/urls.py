from django.urls import include, path

from .pages import forms, paper, views

ONE = "tournaments/<str:tournament_id>"

urlpatterns = [
    path("tournaments", views.tournaments, name="tournaments"),
    path("tournaments/new", forms.new_tournament, name="new-tournament"),
    path(ONE, views.tournament_page, name="tournament"),
    path(f"{ONE}/edit", forms.edit_tournament, name="edit-tournament"),
    path(f"{ONE}/projector", views.projector, name="projector"),
    path(f"{ONE}/standings.csv", views.standings_csv, name="standings-csv"),
    path(f"{ONE}/print/pairings", paper.pairings, name="print-pairings"),
    path(f"{ONE}/print/slips", paper.slips, name="print-slips"),
    path(f"{ONE}/print/standings", paper.standings, name="print-standings"),
    path(f"{ONE}/print/certificates", paper.certificates, name="print-certificates"),
    path("api/v1/", include("club.tournaments.api.urls")),
]
