from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from club.accounts import permissions
from club.accounts.full_names import sight_of
from club.accounts.models import Club, User
from club.base.refusals import NotFound
from club.server.addresses import site_of

from .. import damage, gate, switches
from ..models import Game
from ..selectors import captioned, find_game
from ..services import guests
from .invitation import invitation_page


def game_or_404(game_id: str) -> Game:
    try:
        return find_game(game_id)
    except NotFound:
        raise Http404 from None


@login_not_required
@never_cache
def game_page(request: HttpRequest, game_id: str) -> HttpResponse:
    user = request.user
    if not (isinstance(user, User) and permissions.may_open_game(user, game_id)):
        return invitation_page(request, game_id)
    game = game_or_404(game_id)
    if game.on_wood and game.tournament:
        return redirect(game.tournament)
    with damage.guard(game):
        game.describe_options()
    captioned([game])
    off, sight = switches.off_for(user), sight_of(user)
    names = {seat.user.username: sight.full_name(seat.user) for seat in game.seating if seat.user}
    club = Club.get()
    context = {
        "club": club,
        "game": game,
        "view": gate.view_for(game, user),
        "link": site_of(request) + game.get_absolute_url(),
        "for_guests": guests.are_welcome_at(game),
        "is_host": permissions.may_manage_table(user, game),
        "chat_enabled": club.chat_enabled and switches.CHAT not in off,
        "chat_is_off": switches.CHAT in off,
        "why_off": switches.why_off(game.kind) if game.kind in off else "",
        "may_rule": permissions.may_rule(user, game) and not game.is_imported,
        "full_names": {login: name for login, name in names.items() if name},
    }
    return render(request, game.template("game"), context)
