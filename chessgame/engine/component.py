from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from .color import BLACK, WHITE, ChessColor
from .move import Move
from .point import ChessboardPoint
from .squares import POINTS, Direction, square_at, walk
from .zobrist import PIECE_KEYS

if TYPE_CHECKING:
    from .board import Board

# attacks[square][target]: the squares that must be empty between them, or None if out of reach.
Attacks = Sequence[Sequence[tuple[int, ...] | None]]


def attack_table(directions: Sequence[Direction], steps: int) -> Attacks:
    table: list[list[tuple[int, ...] | None]] = [[None] * 64 for _ in range(64)]
    for square in range(64):
        for direction in directions:
            ray = walk(square, direction, steps)
            for distance, target in enumerate(ray):
                table[square][target] = ray[:distance]
    return table


class ChessComponent(ABC):
    """Whatever stands on a square. `name` is its letter in the board text: upper case is Black."""

    def __init__(
        self, source: ChessboardPoint | None = None, chess_color: ChessColor = ChessColor.NONE
    ) -> None:
        self.square = -1
        self.source = source
        self.chess_color = chess_color
        self.name = "_"

    def __str__(self) -> str:
        return self.name

    @property
    def source(self) -> ChessboardPoint | None:
        return POINTS[self.square] if self.square >= 0 else None

    @source.setter
    def source(self, point: ChessboardPoint | None) -> None:
        self.square = square_at(point) if point and point.on_board else -1

    @abstractmethod
    def can_move_to(self) -> list[ChessboardPoint]:
        """Where this could move if it were its side's turn."""


class EmptySlotComponent(ChessComponent):
    def can_move_to(self) -> list[ChessboardPoint]:
        return []


class Piece(ChessComponent):
    """A component that moves. A subclass says how, in `add_moves` and `attacks`."""

    letter: ClassVar[str]
    noun: ClassVar[str]
    # A move that can never be undone restarts the fifty-move count.
    irreversible: ClassVar[bool] = False
    attacks: Attacks

    def __init__(
        self, source: ChessboardPoint | None = None, chess_color: ChessColor = ChessColor.NONE
    ) -> None:
        super().__init__(source, chess_color)
        self.side = BLACK if chess_color is ChessColor.BLACK else WHITE
        # FEN and the board text use opposite cases.
        self.symbol = self.letter.lower() if self.side == BLACK else self.letter
        self.name = self.symbol.swapcase()
        self.keys = PIECE_KEYS[self.symbol]
        self.board: Board | None = None

    def can_move_to(self) -> list[ChessboardPoint]:
        if self.board is None or self.board.squares[self.square] is not self:
            return []
        targets = {move.target for move in self.board.moves_of(self)}
        return [POINTS[target] for target in sorted(targets)]

    @abstractmethod
    def add_moves(self, board: Board, moves: list[Move]) -> None:
        """Append this piece's moves, without regard to its king's safety."""
