from collections import defaultdict
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.accounts.models import Club, User
from club.base.refusals import Forbidden
from club.base.spreadsheets import csv_response
from club.classes.selectors import class_run_by, classes_run_by
from club.live.feeds.pages import live_regions
from club.server import lanes
from club.server.serving import served

from .. import access, gate, listing
from ..models import Puzzle, Result
from ..themes import DIFFICULTIES, THEMES
from . import grid, selectors, sets, teaching
from .feed import Grid

USUAL_TIME = timedelta(days=7)


@never_cache
def sets_page(request: HttpRequest) -> HttpResponse:
    access.require_teacher(user := caller(request))
    context = {
        "sets": selectors.sets_of(user)[: sets.MOST_SETS],
        "themes": {name: THEMES[name] for name in listing.themes_in_stock()},
        "difficulties": DIFFICULTIES,
        "size": sets.USUAL_SIZE,
        "most": sets.MOST_PUZZLES,
        **_classes(request, user),
    }
    return render(request, "chessgame/puzzles/homework/sets.html", context)


@never_cache
def set_page(request: HttpRequest, set_id: str) -> HttpResponse:
    user, club = caller(request), Club.get()
    context = _set_context(user, set_id) | _classes(request, user)
    given = selectors.all_homework().filter(puzzle_set=set_id)
    context |= {
        "given": given.filter(school_class__in=classes_run_by(user)),
        "may_change": context["set"].owner_id == user.pk and not given.exists(),
        "club": club,
        "usual_due": club.today() + USUAL_TIME,
    }
    return render(request, "chessgame/puzzles/homework/set.html", context)


@never_cache
def paper_page(request: HttpRequest, set_id: str, sheet: str) -> HttpResponse:
    context = _set_context(caller(request), set_id)
    return render(request, f"chessgame/puzzles/homework/{sheet}.html", context)


@never_cache
def homework_page(request: HttpRequest, homework_id: str) -> HttpResponse:
    homework, runs = selectors.find_homework(user := caller(request), homework_id)
    context: dict[str, Any] = {"homework": homework, "club": Club.get()}
    if not runs:
        context["row"] = grid.row_of(homework, user)
        return render(request, "chessgame/puzzles/homework/own.html", context)
    live = live_regions(request, Grid, homework.id)
    context["live"] = {name.removeprefix("grid-"): region for name, region in live.items()}
    context["results"] = list(Result)
    return render(request, "chessgame/puzzles/homework/grid.html", context)


@served(lanes.BULK)
@never_cache
def tried_page(request: HttpRequest, homework_id: str) -> HttpResponse:
    """The moves that were tried: by one `pupil` or all, at one `puzzle` or all."""
    homework = selectors.homework_run_by(user := caller(request), homework_id)
    if homework.puzzle_set.own_mistakes and homework.school_class.is_archived:
        raise Forbidden(_("The class is archived, so its pupils’ mistakes are private again."))
    name, number = request.GET.get("pupil"), request.GET.get("puzzle")
    rows = [row for row in grid.rows_of(homework) if name in (None, row.pupil.username)]
    tried = defaultdict[tuple[int, Puzzle], list[tuple[User, grid.Cell]]](list)
    for pupil, cells in rows:
        for place, cell in enumerate(cells, 1):
            if number in (None, str(place)):
                tried[place, cell.puzzle].append((pupil, cell))
    puzzles = [
        _with_answer(puzzle, user) | {"number": place, "tries": tries, "arrows": _arrows(tries)}
        for (place, puzzle), tries in tried.items()
    ]
    context = {"homework": homework, "puzzles": puzzles, "row": rows[0] if name and rows else None}
    return render(request, "chessgame/puzzles/homework/tried.html", context)


@served(lanes.BULK)
@never_cache
def grid_csv(request: HttpRequest, homework_id: str) -> HttpResponseBase:
    homework = selectors.homework_run_by(caller(request), homework_id)
    rows = grid.csv_rows(grid.rows_of(homework))
    return csv_response(rows, f"{homework.school_class} {homework}")


@never_cache
def class_progress_page(request: HttpRequest, class_id: str) -> HttpResponse:
    school_class = class_run_by(caller(request), class_id)
    context = {
        "school_class": school_class,
        "learners": teaching.learners_of(school_class),
        "given": selectors.all_homework().filter(school_class=school_class).reverse(),
    }
    return render(request, "chessgame/puzzles/homework/class.html", context)


def _classes(request: HttpRequest, user: User) -> dict[str, Any]:
    classes = classes_run_by(user).filter(archived_at=None)
    return {"classes": classes, "chosen_class": request.GET.get("class", "")}


def _set_context(user: User, set_id: str) -> dict[str, Any]:
    found = selectors.set_to_read(user, set_id)
    puzzles = [_with_answer(puzzle, user) for puzzle in selectors.puzzles_in(found)]
    return {"set": found, "puzzles": puzzles}


def _with_answer(puzzle: Puzzle, teacher: User) -> dict[str, Any]:
    answer = gate.answer(puzzle, teacher)
    return {
        "puzzle": puzzle,
        "prompt": gate.question(puzzle, teacher)["prompt"],
        "solution": gate.written(answer["solution"]),
        "other_answers": [gate.written(line) for line in answer["other_answers"]],
        "has_second_solution": bool(answer["second_solutions"]),
    }


def _arrows(tries: list[tuple[User, grid.Cell]]) -> list[str]:
    """The right first move, and the wrong ones."""
    wrong = {f"R{line}" for _pupil, cell in tries for line in cell.wrong if " " not in line}
    return [*sorted(wrong), f"G{tries[0][1].puzzle.lines[0][0]}"]
