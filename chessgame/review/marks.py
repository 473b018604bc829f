"""From the positions' scores to a verdict on each move."""

from collections.abc import Iterable, Sequence
from math import exp

from django.utils.translation import gettext as _

from club.games.playable import Json

from ..computer.lines import BUILT_IN
from .faults import mate_fault, outlook

# By how much a move lowered its player's expected share of the point.
MARKS = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05}
# Beyond ten pawns, a larger lead says nothing more.
LARGEST_SCORE = 1000
SHORT_MATE = 2


def expectation(score: int) -> float:
    """White's expected share of the point: 0.5 when level, about 0.75 a knight ahead."""
    return 1 / (1 + exp(-_capped(score) / 270))


def mark_moves(moves: Iterable[Json], positions: Sequence[Json]) -> list[Json]:
    """One entry for each move whose two positions have been judged."""
    marked = []
    for move, before, after in zip(moves, positions, positions[1:], strict=False):
        sign = 0 if move["action"] == before["best"] else 1 - 2 * move["seat"]
        mark = mark_of(move["seat"], before, after) if sign else None
        marked.append(
            {
                "number": move["number"],
                "seat": move["seat"],
                "score": after["score"],
                "expectation": round(expectation(after["score"]), 3),
                "loss": max(0, sign * (_capped(before["score"]) - _capped(after["score"]))),
                "mark": mark,
                "better": before["best"] if mark else None,
                "better_san": before["best_san"] if mark else None,
            }
        )
    return marked


def mark_of(seat: int, before: Json, after: Json) -> str | None:
    """A short mate that was missed or allowed is marked even where the lead hardly changes."""
    was, now = outlook(before, seat), outlook(after, seat)
    drop, fault = expectation(was.score) - expectation(now.score), mate_fault(was, now)
    slight = "inaccuracy" if fault and (fault.moves or 0) <= SHORT_MATE else None
    return next((name for name, least in MARKS.items() if drop >= least), slight)


def engine_name(name: str) -> str | None:
    return _("Parlour’s built-in computer") if name == BUILT_IN else name or None


def summarise(marked: Sequence[Json], seat: int) -> Json:
    own = [move for move in marked if move["seat"] == seat]
    counts = {mark: sum(move["mark"] == mark for move in own) for mark in MARKS}
    return {**counts, "average_loss": round(sum(move["loss"] for move in own) / (len(own) or 1))}


def _capped(score: int) -> int:
    return max(-LARGEST_SCORE, min(LARGEST_SCORE, score))
