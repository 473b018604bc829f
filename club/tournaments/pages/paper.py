"""Pages to print."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.full_names import sight_of
from club.games.models import Status

from ..tables.cross_table import cross_table
from .reading import Reading
from .views import tournament_or_404


def pairings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    context = _round(request, tournament_id)
    places = [
        (context["names"][side.entrant.pk], sheet, context["seat_titles"][seat])
        for sheet in context["sheets"]
        for seat, side in enumerate(sheet.sides)
    ]
    context["by_name"] = sorted(places, key=lambda place: place[0].casefold())
    return render(request, "tournaments/paper/pairings.html", context)


def slips(request: HttpRequest, tournament_id: str) -> HttpResponse:
    context = _round(request, tournament_id)
    context["sheets"] = [sheet for sheet in context["sheets"] if sheet.board.on_wood]
    return render(request, "tournaments/paper/slips.html", context)


def standings(request: HttpRequest, tournament_id: str) -> HttpResponse:
    reading = Reading(tournament_or_404(tournament_id), with_boards=False)
    context = reading.context(sight_of(caller(request)))
    cross = cross_table(reading.tournament, reading.table) if reading.tournament.is_swiss else None
    context["cross"] = cross
    context["rows"] = cross.rows if cross else [(each.rank, each, []) for each in reading.table]
    return render(request, "tournaments/paper/standings.html", context)


def certificates(request: HttpRequest, tournament_id: str) -> HttpResponse:
    """Those who run it print everyone's, and a player their own."""
    tournament, user = tournament_or_404(tournament_id), caller(request)
    if tournament.status != Status.FINISHED:
        return redirect(tournament)
    reading, sight = Reading(tournament, with_boards=False), sight_of(user)
    honoured = [each for each in reading.table if each.took_part]
    if "own" in request.GET or not permissions.may_run_tournament(user, tournament):
        honoured = [each for each in honoured if permissions.is_own(user, each.entrant.user)]
    if "podium" in request.GET:
        honoured = [each for each in honoured if each.is_on_podium]
    context = reading.context(sight._replace(pupils=sight.pupils | {user.pk})) | {
        "honoured": honoured,
        "shared": reading.shared_ranks(),
        "day": timezone.localdate(tournament.ends_at or tournament.created_at),
    }
    return render(request, "tournaments/paper/certificates.html", context)


def _round(request: HttpRequest, tournament_id: str) -> dict[str, Any]:
    reading = Reading(tournament_or_404(tournament_id), with_boards=True)
    number = reading.round_named(request.GET.get("round", ""))
    shown = {"number": number, "sheets": reading.sheets(number)}
    return reading.context(sight_of(caller(request))) | shown
