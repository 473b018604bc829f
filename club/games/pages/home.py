import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from club.accounts.authentication import caller
from club.accounts.guests import open_to_guests
from club.live.feeds.pages import live_regions

from .. import opponents, switches
from ..models import Game
from ..registry import game_types
from ..services import guests
from .feeds import BOT_CLOCK, Mine, Online, Tables


@open_to_guests
def home(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    if user.is_guest:
        return redirect(guests.latest_table(user) or "signup")
    live = (
        live_regions(request, Mine, str(user.pk))
        | live_regions(request, Tables)
        | live_regions(request, Online)
    )
    context = {
        "starts": [(game, live[f"why-off-{game.slug}"], _clocks(game)) for game in game_types()],
        "game_types": game_types(),
        "opponents": opponents.of(user),
        "off": switches.off_for(user),
        "bot_clock": BOT_CLOCK,
        "live": live,
    }
    return render(request, "games/home.html", context)


def _clocks(game: Game) -> dict[str, str]:
    """As players call them, and as the API takes them."""
    return {
        f"{clock['initial'] // 60}+{clock['increment']}": json.dumps(clock)
        for clock in game.quick_clocks
    }
