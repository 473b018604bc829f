from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from club.games import gate
from club.games.pages.game import game_or_404
from club.server import lanes
from club.server.serving import served

from .deals import deals_of
from .engine import commitment
from .models import HostedCrazyEights


@served(lanes.BULK)
def check_deal(request: HttpRequest, game_id: str) -> HttpResponse:
    """The seed against its commitment, and each deal worked out again from it and the moves."""
    game = game_or_404(game_id)
    if not isinstance(game, HostedCrazyEights):
        raise Http404
    state = gate.view(game, None)["state"]
    context = {"game": game, "state": state, "deals": deals_of(game, state)}
    if seed := state["seed"]:
        context["digest"] = commitment(seed)
    return render(request, "cardgame/deal.html", context)
