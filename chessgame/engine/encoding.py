"""A view and an action as numbers, for bots that learn."""

from collections.abc import Mapping
from typing import Any

from .fen import read_fen
from .pawn import MOVES
from .pieces import KnightChessComponent, QueenChessComponent

PIECES = "PNBRQKpnbrqk"
# The twelve kinds of piece, the side to move, four castling rights, en passant, and `you`.
SHAPE = (8, 8, 19)

_every_move = [
    *(move for rays in QueenChessComponent.rays for ray in rays for move in ray),
    *(move for steps in KnightChessComponent.steps for move in steps),
    *(move for side in MOVES for at in side for four in at.promotions.values() for move in four),
]
ACTIONS = tuple(sorted(map(str, _every_move)))


def encode(view: Mapping[str, Any]) -> list[int]:
    """For each square from a8 to h1, nineteen numbers that are 0 or 1."""
    position = read_fen(view["state"]["fen"])
    everywhere = [position.side, *(right in position.castling for right in "KQkq")]
    numbers: list[int] = []
    for square, symbol in enumerate(position.placement):
        numbers += [symbol == piece for piece in PIECES]
        numbers += [*everywhere, square == position.en_passant, view["you"]]
    return list(map(int, numbers))
