"""Every piece but the pawn. Each class works out its moves from all 64 squares on import."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from .castling import CASTLINGS
from .component import Piece, attack_table
from .move import Move
from .squares import DIAGONAL, LEAPS, STRAIGHT, Direction, walk
from .words import pgettext_lazy

if TYPE_CHECKING:
    from .board import Board


class Slider(Piece):
    """Moves along its rays until something is in the way."""

    rays: ClassVar[list[list[list[Move]]]]

    def __init_subclass__(cls, directions: Sequence[Direction]) -> None:
        super().__init_subclass__()
        cls.attacks = attack_table(directions, 7)
        cls.rays = [
            [
                [Move(square, target) for target in ray]
                for direction in directions
                if (ray := walk(square, direction, 7))
            ]
            for square in range(64)
        ]

    def add_moves(self, board: Board, moves: list[Move]) -> None:
        squares, side = board.squares, self.side
        for ray in self.rays[self.square]:
            for move in ray:
                other = squares[move.target]
                if other is not None:
                    if other.side != side:
                        moves.append(move)
                    break
                moves.append(move)


class Stepper(Piece):
    """Takes one step or leap, which nothing can block."""

    steps: ClassVar[list[list[Move]]]

    def __init_subclass__(cls, directions: Sequence[Direction]) -> None:
        super().__init_subclass__()
        cls.attacks = attack_table(directions, 1)
        cls.steps = [
            [Move(square, target) for step in directions for target in walk(square, step, 1)]
            for square in range(64)
        ]

    def add_moves(self, board: Board, moves: list[Move]) -> None:
        squares, side = board.squares, self.side
        for move in self.steps[self.square]:
            other = squares[move.target]
            if other is None or other.side != side:
                moves.append(move)


class QueenChessComponent(Slider, directions=STRAIGHT + DIAGONAL):
    letter, noun = "Q", pgettext_lazy("chess piece", "queen")


class RookChessComponent(Slider, directions=STRAIGHT):
    letter, noun = "R", pgettext_lazy("chess piece", "rook")


class BishopChessComponent(Slider, directions=DIAGONAL):
    letter, noun = "B", pgettext_lazy("chess piece", "bishop")


class KnightChessComponent(Stepper, directions=LEAPS):
    letter, noun = "N", pgettext_lazy("chess piece", "knight")


class KingChessComponent(Stepper, directions=STRAIGHT + DIAGONAL):
    letter, noun = "K", pgettext_lazy("chess piece", "king")

    def add_moves(self, board: Board, moves: list[Move]) -> None:
        super().add_moves(board, moves)
        if not board.castling:
            return
        for castling in CASTLINGS:
            if castling.side == self.side and board.castling & castling.right:
                for square in castling.between:
                    if board.squares[square] is not None:
                        break
                else:
                    moves.append(castling.king)
