from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.models import Club
from club.base.refusals import NotFound
from club.server.addresses import site_of

from .. import damage, gate
from ..models import Game
from ..selectors import find_game


def game_or_404(game_id: str) -> Game:
    try:
        return find_game(game_id)
    except NotFound:
        raise Http404 from None


@never_cache
def game_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game, user = game_or_404(game_id), caller(request)
    if game.on_wood and game.tournament:
        return redirect(game.tournament)
    with damage.guard(game):
        game.describe_options()
    context = {
        "game": game,
        "view": gate.view_for(game, user),
        "link": site_of(request) + game.get_absolute_url(),
        "is_host": permissions.may_manage_table(user, game),
        "chat_enabled": Club.get().chat_enabled,
    }
    return render(request, game.template("game"), context)
