from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.text import slugify

from club.accounts import permissions
from club.accounts.authentication import caller
from club.base.refusals import NotFound
from club.base.spreadsheets import csv_response
from club.games.registry import game_types
from club.live.feeds.pages import live_regions

from . import services, shapes
from .feeds import OneTournament, Tournaments
from .models import Tournament
from .standings import standings


def _find(tournament_id: str) -> Tournament:
    try:
        return services.find(tournament_id)
    except NotFound:
        raise Http404 from None


def tournaments(request: HttpRequest) -> HttpResponse:
    context = {
        "live": live_regions(request, Tournaments),
        "may_create": permissions.may_create_tournament(caller(request)),
    }
    return render(request, "tournaments/list.html", context)


def new_tournament(request: HttpRequest) -> HttpResponse:
    if not permissions.may_create_tournament(caller(request)):
        raise PermissionDenied
    context = {"game_types": game_types(), "accounts": permissions.enabled_accounts()}
    return render(request, "tournaments/new.html", context)


def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = _find(tournament_id)
    context = {
        "tournament": tournament,
        "live": live_regions(request, OneTournament, tournament.id),
    }
    return render(request, "tournaments/tournament.html", context)


def standings_csv(request: HttpRequest, tournament_id: str) -> HttpResponseBase:
    tournament = _find(tournament_id)
    rows = [shapes.row(each).values() for each in standings(tournament)]
    return csv_response(
        [list(shapes.StandingOutput().fields), *rows], slugify(tournament.name) or "standings"
    )
