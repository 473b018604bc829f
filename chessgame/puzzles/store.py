"""Adding puzzles, with their tags."""

from collections.abc import Sequence
from typing import Any

from ..tactics.difficulty import first_rating
from ..tactics.solutions import Solution, Tactic
from ..tactics.themes import recognise
from .models import Puzzle, Tag

# Of a rating that is only a guess.
UNTRIED_DEVIATION = 200


def described(tactic: Tactic, *more_themes: str) -> dict[str, Any]:
    """A puzzle's fields, with the themes and the rating that our own code gives it."""
    solution = Solution(tactic)
    lead_in = solution.lead_in.move.uci if solution.lead_in else ""
    return {
        "fen": solution.fen,
        "lead_in": lead_in,
        "before": tactic.fen if lead_in else "",
        "solution": " ".join(tactic.moves[bool(lead_in) :]),
        "themes": " ".join([*recognise(solution), *more_themes]),
        "rating": first_rating(solution),
        "deviation": UNTRIED_DEVIATION,
    }


def add(puzzles: Sequence[Puzzle]) -> None:
    Puzzle.objects.bulk_create(puzzles)
    Tag.objects.bulk_create(
        Tag(puzzle_id=puzzle.pk, theme=theme, source=puzzle.source, rating=puzzle.rating)
        for puzzle in puzzles
        for theme in puzzle.themes.split()
    )


def add_once(puzzle: Puzzle) -> tuple[Puzzle, bool]:
    """Or the one like it that its owner has already; and whether it is new."""
    alike = Puzzle.objects.filter(owner=puzzle.owner_id, source=puzzle.source, fen=puzzle.fen)
    if known := alike.filter(solution=puzzle.solution).first():
        return known, False
    add([puzzle])
    return puzzle, True
