"""The form for a new tournament, which also edits one."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from club.accounts import permissions
from club.accounts.authentication import caller
from club.classes.selectors import classes_run_by
from club.games.registry import game_types

from ..api import outputs
from ..models import Tournament
from .views import tournament_or_404


def new_tournament(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    if not permissions.may_teach(user):
        raise PermissionDenied
    classes = list(classes_run_by(user).filter(archived_at=None))
    for_the_club = permissions.may_create_tournament(user, None)
    # An organiser picks from everyone, and a teacher from the class that is chosen.
    pools = [Tournament()] if for_the_club else [Tournament(school_class=c) for c in classes]
    context = {
        "game_types": game_types(),
        "classes": classes,
        "chosen_class": request.GET.get("class"),
        "for_the_club": for_the_club,
        "accounts": [(pool.school_class_id, permissions.eligible_accounts(pool)) for pool in pools],
    }
    return render(request, "tournaments/form.html", context)


def edit_tournament(request: HttpRequest, tournament_id: str) -> HttpResponse:
    tournament = tournament_or_404(tournament_id)
    if not permissions.may_run_tournament(caller(request), tournament):
        raise PermissionDenied
    if not tournament.is_editable:
        return redirect(tournament)
    context = {
        "game_types": game_types(),
        "tournament": tournament,
        "stored": outputs.terms(tournament),
    }
    return render(request, "tournaments/form.html", context)
