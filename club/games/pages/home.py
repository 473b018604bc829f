from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from club.accounts import permissions
from club.accounts.authentication import caller

from .. import clock, damage, selectors
from ..registry import game_types

QUICK_CLOCKS: dict[StrOrPromise, str] = {
    "3+2": '{"initial": 180, "increment": 2}',
    "5+3": '{"initial": 300, "increment": 3}',
    "10+5": '{"initial": 600, "increment": 5}',
    _("No clock"): "null",
}
MOST_GAMES, MOST_DECLINED = 100, 5


def home(request: HttpRequest) -> HttpResponse:
    user, now = caller(request), timezone.now()
    games = damage.listable(selectors.tables_of(user).order_by("deadline")[:MOST_GAMES])
    games.sort(key=lambda game: (game.is_waiting, game.active_seat != game.seat_of(user)))
    lobby = selectors.lobby(user)
    context = {
        "game_types": game_types(),
        "quick_clocks": QUICK_CLOCKS,
        "invitations": damage.listable(selectors.invitations_of(user)[:MOST_GAMES]),
        "declined": damage.listable(selectors.declined_tables(user)[:MOST_DECLINED]),
        "games": games,
        "going_idle": [game for game in games if clock.is_going_idle(game, now)],
        "tables": damage.listable(lobby.tables),
        "playing": damage.listable(lobby.playing),
        "people": [other for other in lobby.online if not other.is_bot],
        "bots": [
            other
            for other in lobby.online
            if other.is_bot and permissions.may_challenge(user, other)
        ],
        # Lichess bots, as they come, refuse a game with no clock.
        "bot_clock": QUICK_CLOCKS["10+5"],
    }
    return render(request, "games/home.html", context)
