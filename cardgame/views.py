from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from club.accounts.authentication import caller
from club.accounts.guests import open_to_guests
from club.games import gate
from club.games.pages.game import game_or_404
from club.games.playable import Json
from club.server import lanes
from club.server.serving import served

from . import reviews
from .deals import deals_of
from .engine import commitment
from .models import HostedCrazyEights

TURNS_A_PAGE = 40


@open_to_guests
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


@open_to_guests
def second_opinion(request: HttpRequest, game_id: str) -> HttpResponse:
    job, language = reviews.ask(game_id, caller(request)), translation.get_language()

    def respond(opinion: Json) -> HttpResponse:
        context = {
            "game": game_or_404(game_id),
            "choices": opinion["choices"],
            "agreed": opinion["choices"] - len(opinion["turns"]),
            "page": Paginator(opinion["turns"], TURNS_A_PAGE).get_page(request.GET.get("page")),
        }
        with translation.override(language):
            return render(request, "cardgame/second_opinion.html", context)

    return reviews.answer(request, job, respond)
