from typing import NamedTuple

from .color import BLACK, WHITE
from .move import Move
from .squares import SQUARES


class Castling(NamedTuple):
    letter: str
    side: int
    right: int
    king: Move
    rook: Move
    between: range


def _castling(letter: str, side: int, right: int, names: str) -> Castling:
    king, king_target, rook, rook_target = (SQUARES[name] for name in names.split())
    rook_move = Move(rook, rook_target)
    between = range(min(king, rook) + 1, max(king, rook))
    return Castling(
        letter, side, right, Move(king, king_target, rook=rook_move), rook_move, between
    )


CASTLINGS = (
    _castling("K", WHITE, 1, "e1 g1 h1 f1"),
    _castling("Q", WHITE, 2, "e1 c1 a1 d1"),
    _castling("k", BLACK, 4, "e8 g8 h8 f8"),
    _castling("q", BLACK, 8, "e8 c8 a8 d8"),
)

# The rights that survive a move from or to each square.
RIGHTS_KEPT = tuple(
    sum(c.right for c in CASTLINGS if square not in (c.king.source, c.rook.source))
    for square in range(64)
)
