from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from club.games import gate
from club.games.pages.game import game_or_404

from .engine import CrazyEights, commitment
from .models import HostedCrazyEights
from .rules import house_rules


def check_deal(request: HttpRequest, game_id: str) -> HttpResponse:
    """The seed against its commitment, and the first deal worked out again from the seed alone."""
    game = game_or_404(game_id)
    if not isinstance(game, HostedCrazyEights):
        raise Http404
    state = gate.view(game, None)["state"]
    context = {"game": game, "state": state}
    if seed := state["seed"]:
        deal = CrazyEights(len(game.seating), seed, house_rules(game.options)).deal
        context["digest"] = commitment(seed)
        context["hands"] = list(zip(game.seating, deal.players, strict=True))
        context["top"] = deal.top
    return render(request, "cardgame/deal.html", context)
