"""The wall, "Pair everyone", and the forms that run a lesson."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.games.registry import GAME_TYPES, game_types
from club.live.feeds.pages import live_regions
from club.server import lanes
from club.server.serving import served

from .. import selectors
from ..api.inputs import SwitchesInput
from ..feeds import Classroom, Wall
from ..models import SchoolClass
from ..services import lessons, pairing
from ..services.locking import require_current
from .base import ask_first, form_on, of_class


@of_class
def wall(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    require_current(school_class)
    live = live_regions(request, Wall, school_class.id)
    context = {
        "school_class": school_class,
        "game_types": game_types(),
        "wall": live["wall"],
        "notice": live["wall-notice"],
    }
    return render(request, "classes/wall.html", context)


@of_class
def pair(request: HttpRequest, school_class: SchoolClass, kind: str) -> HttpResponse:
    if kind not in GAME_TYPES:
        raise Http404
    require_current(school_class)
    context = {
        "school_class": school_class,
        "game": GAME_TYPES[kind](),
        "new_game_page": GAME_TYPES[kind].template("new"),
        "game_types": game_types(),
        "live": live_regions(request, Classroom, school_class.id),
    }
    return render(request, "classes/pair.html", context)


@served(lanes.PAGES)
@form_on("class")
def set_switches(request: HttpRequest, school_class: SchoolClass) -> None:
    off = [] if "all_on" in request.POST else request.POST.getlist("off")
    minutes = request.POST.get("minutes", lessons.USUAL_MINUTES)
    chosen = validate(SwitchesInput, {"off": off, "minutes": minutes})
    lessons.switch_off(school_class.id, caller(request), **chosen)
    if not off:
        messages.success(request, _("Everything is switched on."))


@served(lanes.PAGES)
@form_on("class")
def pause(request: HttpRequest, school_class: SchoolClass) -> None:
    if not lessons.pause(school_class.id, caller(request), "pause" in request.POST).paused_at:
        messages.success(request, _("The class’s pause is over."))


@served(lanes.PAGES)
@of_class
def call_off(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    """The question names its games, so that answering it again spares those paired since."""
    if request.method == "POST":
        count = pairing.call_off(school_class.id, caller(request), request.POST.getlist("games"))
        done = ngettext("Called off %(count)d game.", "Called off %(count)d games.", count)
        messages.success(request, done % {"count": count})
    elif games := list(selectors.paired_games_in_play(school_class)):
        title = ngettext("Call off %(count)d game?", "Call off %(count)d games?", len(games))
        return ask_first(
            request,
            school_class,
            title=title % {"count": len(games)},
            warning=_("Games that are called off do not count, and their players can be paired."),
            button=_("Call them off"),
            fields=[("games", game.id) for game in games],
        )
    return redirect(school_class)
