from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.api.inputs import validate

from ...analysis.boards import open_position
from ...analysis.shapes import PositionQuery
from .. import access, gate
from .drafts import require_standard
from .services import own_puzzle

TEMPLATE = "chessgame/puzzles/making.html"


def new_page(request: HttpRequest) -> HttpResponse:
    access.require_teacher(caller(request))
    query = validate(PositionQuery, request.GET)
    require_standard(query["rules"])
    fen = open_position(**query).fen()
    return render(request, TEMPLATE, {"data": {"fen": fen, "solution": [], "other_answers": []}})


@never_cache
def edit_page(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    access.require_teacher(user := caller(request))
    puzzle = own_puzzle(user, puzzle_id)
    data = gate.answer(puzzle, user) | {"fen": puzzle.fen}
    return render(request, TEMPLATE, {"puzzle": puzzle, "data": data})
