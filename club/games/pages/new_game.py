from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from club.accounts import permissions
from club.accounts.authentication import caller
from club.live.presence import online_users

from .. import switches
from ..registry import GAME_TYPES, game_types


def new_game(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in GAME_TYPES:
        raise Http404
    game = GAME_TYPES[kind]()
    others = permissions.enabled_accounts().exclude(pk=caller(request).pk)
    context = {
        "game": game,
        "game_types": game_types(),
        "may_seat_others": permissions.may_seat_others(caller(request)),
        "other_seats": range(2, game.seat_counts[-1] + 1),
        "people": {
            _("Online now"): list(others & online_users()),
            pgettext("not online", "Away"): list(others.exclude(pk__in=online_users())),
        },
        "why_off": switches.why_off(kind) if kind in switches.off_for(caller(request)) else "",
        "invited": request.GET.get("invite"),
    }
    template = "games/switched_off.html" if context["why_off"] else game.template("new")
    return render(request, template, context)
