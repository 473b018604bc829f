"""A chess bot that looks ahead, with alpha-beta. Improve `evaluate` or the search, and measure it:

parlour duel chess_search.py computer:2
"""

import random
from typing import Any

from chessgame.engine import ChessColor, Move, from_view

# It counts moves and not seconds, so that it plays the same on every machine.
DEPTH, CAPTURES_BEYOND = 2, 4
MATE = 100_000
VALUES = {"P": 100, "N": 310, "B": 330, "R": 500, "Q": 900, "K": 0}
# By square, from a8 to h1: 0 in a corner, and 6 in the middle.
CENTRE = [7 - abs(square // 8 - 3.5) - abs(square % 8 - 3.5) for square in range(64)]
LIKES_CENTRE = {"P": 3, "N": 8, "B": 5, "R": 1, "Q": 1, "K": -3}


def evaluate(game: Any) -> float:
    """In hundredths of a pawn, for the side to move."""
    score = 0.0
    for square, letter in game.pieces().items():
        kind, is_white = letter.upper(), letter.isupper()
        worth = VALUES[kind] + LIKES_CENTRE[kind] * CENTRE[square]
        if kind == "P":
            worth += 5 * (6 - square // 8 if is_white else square // 8 - 1)
        score += worth if is_white else -worth
    return score if game.get_current_player() is ChessColor.WHITE else -score


def promise(game: Any, move: Move) -> float:
    """Above 0 for a capture. Alpha-beta is quickest when the best moves come first."""
    victim = game.piece_at(move.target)
    if victim is None:
        return 0
    return 1000 + VALUES[victim.upper()] - VALUES[game.piece_at(move.source).upper()] / 10


def search(game: Any, depth: int, alpha: float, beta: float) -> float:
    """Past depth 0 it tries only captures, so as not to stop in the middle of a trade."""
    if depth >= 0 and (outcome := game.outcome()):
        return 0 if outcome.winner is ChessColor.NONE else -MATE - depth
    if depth <= 0:
        alpha = max(alpha, evaluate(game))
        if alpha >= beta or depth == -CAPTURES_BEYOND:
            return alpha
    for move in sorted(game.legal_moves(), key=lambda move: -promise(game, move)):
        if alpha >= beta or (depth <= 0 and not promise(game, move)):
            break
        game.push(move)
        alpha = max(alpha, -search(game, depth - 1, -beta, -alpha))
        game.pop()
    return alpha


def choose(view: dict[str, Any]) -> str:
    game = from_view(view)
    moves = game.legal_moves()
    random.shuffle(moves)
    best, alpha = moves[0], -2.0 * MATE
    for move in sorted(moves, key=lambda move: -promise(game, move)):
        game.push(move)
        score = -search(game, DEPTH - 1, -2 * MATE, -alpha)
        game.pop()
        if score > alpha:
            best, alpha = move, score
    return str(best)
