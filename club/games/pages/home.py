from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.accounts.authentication import caller
from club.live.feeds.pages import live_regions

from ..registry import game_types
from .feeds import Mine, Online, Tables

QUICK_CLOCKS: dict[StrOrPromise, str] = {
    "3+2": '{"initial": 180, "increment": 2}',
    "5+3": '{"initial": 300, "increment": 3}',
    "10+5": '{"initial": 600, "increment": 5}',
    _("No clock"): "null",
}


def home(request: HttpRequest) -> HttpResponse:
    live = (
        live_regions(request, Mine, str(caller(request).pk))
        | live_regions(request, Tables)
        | live_regions(request, Online)
    )
    starts = [(game, live[f"why-off-{game.slug}"]) for game in game_types()]
    context = {"starts": starts, "quick_clocks": QUICK_CLOCKS, "live": live}
    return render(request, "games/home.html", context)
