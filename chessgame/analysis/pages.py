from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.games import gate, switches
from club.server import lanes
from club.server.serving import served

from ..models import HostedChess, find_chess
from ..studies import selectors as studies
from ..templatetags.chess_levels import levels_that_play
from ..trees.tree import Node
from . import boards
from .shapes import PositionQuery


def board_context(request: HttpRequest) -> dict[str, Any]:
    """What every page with the analysis board's tools needs."""
    user = caller(request)
    return {
        "own_studies": studies.owned_by(user),
        "levels": HostedChess.computer.levels().items(),
        "may_play": HostedChess.slug not in switches.off_for(user),
    }


def analysis_page(request: HttpRequest) -> HttpResponse:
    query = validate(PositionQuery, request.GET)
    start = Node.of(boards.open_position(**query)).as_json()
    data = {"rules": query["rules"], "nodes": [boards.named(query["rules"], start)]}
    return render(request, "chessgame/analysis/free.html", board_context(request) | {"data": data})


@served(lanes.BULK)
@never_cache
def game_analysis_page(request: HttpRequest, game_id: str) -> HttpResponse:
    game = find_chess(game_id)
    if not game.is_over:
        return redirect(game)
    nodes, you = boards.tree_of(game), gate.viewpoint(game, caller(request))
    data = {"rules": game.options["rules"], "nodes": nodes, "game": game.id, "you": you}
    context = board_context(request) | {
        "game": game,
        "data": data,
        "levels": levels_that_play(game),
    }
    return render(request, "chessgame/analysis/game.html", context)


def editor_page(request: HttpRequest) -> HttpResponse:
    context = board_context(request) | validate(PositionQuery, request.GET)
    # The study that it is to be a chapter of.
    context["study_id"] = request.GET.get("study")
    return render(request, "chessgame/analysis/editor.html", context)
