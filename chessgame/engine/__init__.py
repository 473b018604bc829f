"""The rules of chess, classroom and standard. Everything exported here is public."""

from .classroom import ConcreteChessGame
from .color import ChessColor
from .component import ChessComponent, EmptySlotComponent
from .encoding import ACTIONS, encode
from .game import ChessGame
from .move import IllegalMoveError, Move
from .options import from_view
from .outcome import Outcome
from .pawn import PawnChessComponent
from .pieces import (
    BishopChessComponent,
    KingChessComponent,
    KnightChessComponent,
    QueenChessComponent,
    RookChessComponent,
)
from .point import ChessboardPoint
from .standard import StandardChessGame

__all__ = [
    "ACTIONS",
    "BishopChessComponent",
    "ChessColor",
    "ChessComponent",
    "ChessGame",
    "ChessboardPoint",
    "ConcreteChessGame",
    "EmptySlotComponent",
    "IllegalMoveError",
    "KingChessComponent",
    "KnightChessComponent",
    "Move",
    "Outcome",
    "PawnChessComponent",
    "QueenChessComponent",
    "RookChessComponent",
    "StandardChessGame",
    "encode",
    "from_view",
]
