from django.urls import path

from . import entrants, pairings, rounds, tournaments

ONE = "tournaments/<str:tournament_id>"
PAIRING = f"{ONE}/pairings/<int:pairing_id>"

urlpatterns = [
    path("tournaments", tournaments.Tournaments.as_view()),
    path(ONE, tournaments.OneTournament.as_view()),
    path(f"{ONE}/edit", tournaments.Edit.as_view()),
    path(f"{ONE}/delete", tournaments.Delete.as_view()),
    path(f"{ONE}/trf", tournaments.ReportFile.as_view(), name="trf"),
    path(f"{ONE}/join", entrants.Join.as_view()),
    path(f"{ONE}/withdraw", entrants.Withdraw.as_view()),
    path(f"{ONE}/pause", entrants.Pause.as_view()),
    path(f"{ONE}/sit-out", entrants.SitOut.as_view()),
    path(f"{ONE}/rename-guest", entrants.RenameGuest.as_view()),
    path(f"{ONE}/start", rounds.Start.as_view()),
    path(f"{ONE}/next-round", rounds.NextRound.as_view()),
    path(f"{ONE}/swap", rounds.Swap.as_view()),
    path(f"{ONE}/publish", rounds.Publish.as_view()),
    path(f"{ONE}/pairs", rounds.Pairs.as_view()),
    path(f"{ONE}/finish", rounds.Finish.as_view()),
    path(f"{ONE}/pairings", pairings.Pairings.as_view()),
    path(f"{PAIRING}/result", pairings.Result.as_view()),
    path(f"{PAIRING}/place", pairings.Place.as_view()),
]
