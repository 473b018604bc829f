from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.text import slugify

from club.accounts import permissions
from club.accounts.authentication import caller
from club.base.refusals import NotFound
from club.base.spreadsheets import csv_response
from club.games import damage
from club.games.models import Status
from club.games.registry import game_types

from . import services, shapes
from .cross_table import cross_table, line_of
from .models import Pairing, Tournament
from .standings import standings


def _find(tournament_id: str) -> Tournament:
    try:
        return services.find(tournament_id)
    except NotFound:
        raise Http404 from None


def tournaments(request: HttpRequest) -> HttpResponse:
    latest = Tournament.objects.annotate(
        size=Count("entrants", filter=Q(entrants__struck_off=False))
    ).order_by("-created_at")[:100]
    ordered = sorted(latest, key=lambda tournament: tournament.status == Status.FINISHED)
    may_create = permissions.may_create_tournament(caller(request))
    return render(
        request, "tournaments/list.html", {"tournaments": ordered, "may_create": may_create}
    )


def new_tournament(request: HttpRequest) -> HttpResponse:
    if not permissions.may_create_tournament(caller(request)):
        raise PermissionDenied
    context = {"game_types": game_types(), "accounts": permissions.enabled_accounts()}
    return render(request, "tournaments/new.html", context)


def tournament_page(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament, user = _find(tournament_id), caller(request)
    table = standings(tournament)
    in_play = {each.entrant.user_id for each in table if not each.entrant.withdrawn}
    own = permissions.own_accounts(user).order_by("-kind")
    barred = dict(tournament.entrants.filter(user__in=own).values_list("user", "barred"))
    runs_it = permissions.may_run_tournament(user, tournament)
    playing = damage.listable(
        tournament.games.filter(status=Status.PLAYING).prefetch_related("seats")
    )
    chosen = next((each for each in table if str(each.entrant) == request.GET.get("player")), None)
    counts = tournament.pairings.exclude(second=None).aggregate(
        all=Count("pk"), done=Count("pk", filter=~Q(result=Pairing.Result.PENDING))
    )
    context = {
        "tournament": tournament,
        "terms": tournament.terms,
        "rows": [shapes.row(each) for each in table],
        "has_bots": any(each.entrant.kind != "human" for each in table),
        "cross": cross_table(tournament, table),
        "chosen": chosen,
        "line": chosen and line_of(chosen, table),
        "counts": counts,
        "runs_it": runs_it,
        "playing": playing,
        "own_games": [game for game in playing if game.seat_of(user)],
        "may_withdraw": [each for each in own if each.pk in in_play],
        "may_enter": [
            each
            for each in own
            if each.pk not in in_play and not barred.get(each.pk, not tournament.open)
        ],
        "outsiders": permissions.enabled_accounts().exclude(pk__in=filter(None, in_play)),
    }
    return render(request, "tournaments/tournament.html", context)


def standings_csv(request: HttpRequest, tournament_id: str) -> HttpResponseBase:
    tournament = _find(tournament_id)
    rows = [shapes.row(each).values() for each in standings(tournament)]
    return csv_response(
        [list(shapes.StandingOutput().fields), *rows], slugify(tournament.name) or "standings"
    )
