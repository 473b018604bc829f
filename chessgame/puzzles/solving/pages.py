from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from club.accounts import permissions
from club.accounts.authentication import caller
from club.api.inputs import validate
from club.base.charts import line_chart
from club.base.text_files import ENCODINGS

from ...analysis.pages import board_context
from ...engine import StandardChessGame
from ...first_steps.progress import path_of
from ...trees.tree import Node
from .. import access, gate, listing
from ..homework import grid, selectors
from ..models import Puzzle, Source
from ..themes import DIFFICULTIES, THEMES
from . import attempts, picking, practice
from .progress import progress_of
from .queues import Queue, QueueQuery
from .shapes import PlayerQuery, PuzzlesQuery
from .standing import standing

PAGE = 24


@never_cache
def puzzles_page(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    daily = picking.of_the_day()
    context = {
        "rating": picking.rating_of(user),
        "daily": daily,
        "daily_result": attempts.current(user, daily).result,
        "to_practise": practice.count_for_today(user),
        "has_practised": "practised" in request.GET,
        "homework": [(each, grid.row_of(each, user)) for each in selectors.current_for(user)],
        "themes": {name: THEMES[name] for name in listing.themes_in_stock()},
        "path": path_of(user),
    }
    return render(request, "chessgame/puzzles/home.html", context)


@never_cache
def next_page(request: HttpRequest) -> HttpResponse:
    return redirect(Queue(caller(request), **validate(QueueQuery, request.GET)).next_address())


@never_cache
def daily_page(request: HttpRequest) -> HttpResponse:
    return redirect(f"{picking.of_the_day().get_absolute_url()}?daily")


@never_cache
def puzzle_page(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    puzzle = access.find_puzzle(user := caller(request), puzzle_id)
    queue = Queue(user, **validate(QueueQuery, request.GET))
    question = gate.question(puzzle, user)
    context = queue.heading(puzzle) | {
        "puzzle": puzzle,
        "prompt": question["prompt"],
        "next": queue.address_after(puzzle),
        "may_edit": puzzle.is_made_by(user),
        "data": {
            "id": puzzle.pk,
            "before": puzzle.before,
            "lead_in": puzzle.lead_in and gate.steps(puzzle.before, [puzzle.lead_in])[0],
            "board": gate.board(puzzle.fen),
            "you": standing(user, puzzle),
        },
    }
    context |= {"title": _("Puzzle of the day")} if "daily" in request.GET else {}
    return render(request, "chessgame/puzzles/solve.html", context)


@never_cache
def analysis_page(request: HttpRequest, puzzle_id: int) -> HttpResponse:
    puzzle = access.find_puzzle(user := caller(request), puzzle_id)
    steps = gate.answer(puzzle, user)["solution"]
    nodes = [Node.of(StandardChessGame.from_fen(puzzle.fen)).as_json()]
    nodes += [step | {"parent": parent} for parent, step in enumerate(steps)]
    context = board_context(request) | {"data": {"rules": "standard", "nodes": nodes}}
    return render(request, "chessgame/analysis/free.html", context)


@never_cache
def progress_page(request: HttpRequest) -> HttpResponse:
    player = access.solver_called(caller(request), validate(PlayerQuery, request.GET)["player"])
    progress = progress_of(player)
    context = {
        "player": player,
        "progress": progress,
        "chart": line_chart(progress.history) if progress.history[1:] else None,
        "path": path_of(player),
    }
    return render(request, "chessgame/puzzles/progress.html", context)


@never_cache
def list_page(request: HttpRequest) -> HttpResponse:
    user, asked = caller(request), {name: text for name, text in request.GET.dict().items() if text}
    query = validate(PuzzlesQuery, asked | {"limit": PAGE})
    puzzles, last = listing.page_of_puzzles(user, **query)
    context: dict[str, Any] = {
        "puzzles": [_listed(puzzle, request) for puzzle in puzzles],
        "last": last,
        "query": query,
        "sources": Source.choices,
        "themes": THEMES,
        "difficulties": DIFFICULTIES,
    }
    if permissions.may_teach(user):
        context["sets"] = selectors.sets_of(user).filter(owner=user, given=None, own_mistakes=0)
        context |= {"chosen_set": asked.get("set"), "encodings": ENCODINGS}
    return render(request, "chessgame/puzzles/list.html", context)


def _listed(puzzle: Puzzle, request: HttpRequest) -> dict[str, Any]:
    user = caller(request)
    may_edit = puzzle.is_made_by(user)
    return {
        "puzzle": puzzle,
        "prompt": gate.question(puzzle, user)["prompt"],
        "may_edit": may_edit,
        "has_second_solution": may_edit and bool(gate.unheeded(puzzle)),
    }
