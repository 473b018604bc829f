"""Ruling on a game outside the desk. It shows no more of the game than a spectator sees."""

from contextlib import suppress
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.accounts.full_names import sight_of
from club.base.refusals import Refusal
from club.server import lanes
from club.server.serving import served

from .. import damage, gate, wording
from ..services import rulings
from .game import game_or_404
from .ruling_form import RulingForm


@served(lanes.PAGES)
@never_cache
def ruling_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game, user = game_or_404(game_id), caller(request)
    rulings.require_authority(user, game)
    form = RulingForm(game, request.POST if request.method == "POST" else None, sight_of(user))
    context: dict[str, Any] = {"game": game, "form": form}
    if form.is_valid():
        reason, if_playing = form.cleaned_data["reason"], "if_playing" in request.POST
        try:
            rulings.decide(game.id, user, form.winners(), reason, if_playing=if_playing)
        except Refusal as refusal:
            context |= {"problem": refusal.detail, "game": (game := game_or_404(game_id))}
        else:
            messages.success(request, _("The ruling is made, and the players have been told."))
            return redirect("ruling", game.id)
    elif form.is_bound:
        context["problem"] = _("Choose an outcome, and give a reason of up to 200 characters.")
    with suppress(damage.Damaged), damage.guard(game):
        context |= {"state": gate.frame(game, [None])[0], "summary": wording.summary(game)}
    return render(request, "games/ruling.html", context)
