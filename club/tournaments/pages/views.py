from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.text import slugify

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.full_names import sight_of
from club.base.refusals import NotFound
from club.base.spreadsheets import csv_response
from club.live.feeds.pages import live_regions

from ..api import outputs
from ..models import Tournament
from ..selectors import find
from ..tables.standings import standings
from .feeds import OneTournament, Projector, Tournaments


def tournament_or_404(tournament_id: str) -> Tournament:
    try:
        return find(tournament_id)
    except NotFound:
        raise Http404 from None


def tournaments(request: HttpRequest) -> HttpResponse:
    context = {
        "live": live_regions(request, Tournaments),
        "may_create": permissions.may_teach(caller(request)),
    }
    return render(request, "tournaments/list.html", context)


def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return _live_page(request, tournament_id, OneTournament, "tournaments/tournament.html")


def projector(request: HttpRequest, tournament_id: str) -> HttpResponse:
    return _live_page(request, tournament_id, Projector, "tournaments/projector.html")


def standings_csv(request: HttpRequest, tournament_id: str) -> HttpResponseBase:
    tournament, sight = tournament_or_404(tournament_id), sight_of(caller(request))
    rows = [outputs.row(each, sight).values() for each in standings(tournament)]
    return csv_response(
        [list(outputs.StandingOutput().fields), *rows], slugify(tournament.name) or "standings"
    )


def _live_page(
    request: HttpRequest, tournament_id: str, feed: type[Projector], template: str
) -> HttpResponse:
    tournament = tournament_or_404(tournament_id)
    regions = live_regions(request, feed, tournament.id)
    context = {
        "tournament": tournament,
        "runs_it": permissions.may_run_tournament(caller(request), tournament),
        # A template's names have no hyphens.
        "live": {name.replace("-", "_"): region for name, region in regions.items()},
    }
    return render(request, template, context)
