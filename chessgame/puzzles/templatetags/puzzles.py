"""Tags for the pages of puzzles. Every command loads this module, so it imports late."""

from contextlib import suppress
from math import atan2, degrees, hypot
from typing import Any

from django.template import Library

from chessgame.templatetags.chess_diagram import ranks
from club.base.refusals import NotFound
from club.classes.models import SchoolClass

from ..models import Homework, Puzzle
from ..themes import THEMES

register = Library()

MOST_ON_THE_CLASS_PAGE = 4
FILES, RANKS = "abcdefgh", "87654321"


@register.inclusion_tag("chessgame/puzzles/parts/diagram.html")
def diagram(puzzle: Puzzle, arrows: list[str] | None = None) -> dict[str, Any]:
    """From the solver's side. An arrow is a colour's letter and a move, as in `Ge2e4`."""
    turn = -1 if puzzle.is_black else 1
    last = puzzle.lead_in[:2], puzzle.lead_in[2:4]
    rows = [
        [(file, rank, piece, file + rank in last) for file, piece in zip(FILES, row, strict=True)]
        for rank, row in zip(RANKS, ranks(puzzle.fen), strict=True)
    ]
    return {
        "puzzle": puzzle,
        "rows": [row[::turn] for row in rows[::turn]],
        "arrows": [_arrow(code, FILES[::turn], RANKS[::turn]) for code in arrows or ()],
    }


@register.simple_tag
def daily_puzzle() -> Puzzle | None:
    from ..solving import picking

    with suppress(NotFound):
        return picking.of_the_day()
    return None


@register.filter
def theme_titles(puzzle: Puzzle) -> str:
    names = puzzle.themes.split()
    names = [name for name in names if name != "mate"] or names
    return " · ".join(str(theme.title) for name, theme in THEMES.items() if name in names)


@register.filter
def due_in_words(homework: Homework) -> str:
    from .. import home

    return home.due_in_words(homework)


@register.simple_tag
def class_learning(school_class: SchoolClass) -> dict[str, Any]:
    from ..homework import grid, selectors, teaching

    given = selectors.all_homework().filter(school_class=school_class).reverse()
    latest = [(each, grid.rows_of(each)) for each in given[:MOST_ON_THE_CLASS_PAGE]]
    return {
        "homework": [(each, sum(row.is_done for row in rows), len(rows)) for each, rows in latest],
        "gaps": [] if school_class.is_archived else teaching.gaps_of(school_class),
    }


def _arrow(code: str, files: str, rows: str) -> dict[str, str]:
    """As `board/shapes.js` draws one."""
    x, y = files.index(code[1]), rows.index(code[2])
    right, down = files.index(code[3]) - x, rows.index(code[4]) - y
    tip = round(hypot(right, down), 2)
    neck = round(tip - 0.45, 2)
    return {
        "code": code,
        "points": f"0.2,-0.09 {neck},-0.09 {neck},-0.27 {tip},0 {neck},0.27 {neck},0.09 0.2,0.09",
        "transform": f"translate({x + 0.5} {y + 0.5}) rotate({degrees(atan2(down, right)):.0f})",
    }
