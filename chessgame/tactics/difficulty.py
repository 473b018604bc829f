"""A first guess at a new puzzle's rating, from what makes a move hard to see."""

from . import geometry as g
from . import motifs
from .solutions import Ply, Solution

# A least-squares fit to the ratings of Lichess's puzzles, rounded.
BASE = 740
WEIGHTS = {
    "second_move": 120,
    "further_moves": 205,
    "mates": -165,
    "quiet_moves": 95,
    "without_check": -40,
    "offers": 70,
    "sacrifice": 200,
    "back_rank": -320,
    "pin": 260,
    "backwards": 140,
    "captures": 30,
    "choices": 45,
    "defences": 25,
    # Lichess has no such puzzles, so this one is a judgement.
    "one_capture": -450,
}
LOWEST, HIGHEST = 400, 2400


def features(solution: Solution) -> dict[str, float]:
    first, later = solution.first, solution.own[1:]
    board = first.before
    return {
        "second_move": bool(later),
        "further_moves": min(len(later[1:]), 2),
        "mates": solution.last.mates,
        "quiet_moves": sum(map(_is_quiet, solution.own)),
        "without_check": sum(not ply.after.in_check() for ply in solution.own[:-1]),
        "offers": sum(g.is_in_danger(ply.after, ply.mover) for ply in solution.own[:-1]),
        "sacrifice": motifs.sacrifice(solution),
        "back_rank": motifs.back_rank_mate(solution),
        "pin": motifs.pin(solution),
        "backwards": (first.move.target // 8 - first.move.source // 8) * (1 - 2 * solution.side)
        > 0,
        "captures": min(sum(bool(board.squares[move.victim]) for move in board.legal_moves()), 6),
        "choices": len(board.legal_moves()) / 10,
        "defences": min(len(first.after.legal_moves()), 4),
        "one_capture": bool(first.victim) and not (later or first.mates),
    }


def first_rating(solution: Solution) -> int:
    guess = BASE + sum(WEIGHTS[name] * value for name, value in features(solution).items())
    return round(max(LOWEST, min(HIGHEST, guess)))


def _is_quiet(ply: Ply) -> bool:
    return not (ply.victim or ply.move.promotion or ply.after.in_check())
