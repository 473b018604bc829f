from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .color import BLACK, WHITE, ChessColor
from .component import Piece, attack_table
from .move import Move
from .point import ChessboardPoint
from .squares import walk
from .words import pgettext_lazy

if TYPE_CHECKING:
    from .board import Board

FORWARD = (-1, 1)
HOME_ROW = (6, 1)
EN_PASSANT_ROW = (3, 4)
PROMOTIONS = "QRBN"


class PawnMoves(NamedTuple):
    """All that a pawn might do from one square."""

    steps: list[Move]
    captures: list[Move]
    en_passant: list[Move]
    # For a pawn about to promote: the four moves that replace each plain one, by target.
    promotions: dict[int, list[Move]]


def _moves_from(square: int, side: int) -> PawnMoves:
    row, forward = square // 8, FORWARD[side]
    ahead = walk(square, (forward, 0), 2 if row == HOME_ROW[side] else 1)
    diagonals = walk(square, (forward, -1), 1) + walk(square, (forward, 1), 1)
    steps = [Move(square, to, skipped=None if to == ahead[0] else ahead[0]) for to in ahead]
    passing = diagonals if row == EN_PASSANT_ROW[side] else ()
    crowning = ahead + diagonals if row == HOME_ROW[side ^ 1] else ()
    return PawnMoves(
        steps,
        [Move(square, to) for to in diagonals],
        [Move(square, to, victim=to - 8 * forward) for to in passing],
        {to: [Move(square, to, letter) for letter in PROMOTIONS] for to in crowning},
    )


MOVES = [[_moves_from(square, side) for square in range(64)] for side in (WHITE, BLACK)]
ATTACKS = [attack_table([(forward, -1), (forward, 1)], 1) for forward in FORWARD]


class PawnChessComponent(Piece):
    letter, noun = "P", pgettext_lazy("chess piece", "pawn")
    irreversible = True

    def __init__(
        self, source: ChessboardPoint | None = None, chess_color: ChessColor = ChessColor.NONE
    ) -> None:
        super().__init__(source, chess_color)
        self.attacks = ATTACKS[self.side]
        self._moves = MOVES[self.side]

    def add_moves(self, board: Board, moves: list[Move]) -> None:
        squares = board.squares
        steps, captures, en_passant, promotions = self._moves[self.square]
        found = [] if promotions and board.promotes else moves
        for move in steps:
            if squares[move.target] is not None:
                break
            found.append(move)
        for move in captures:
            other = squares[move.target]
            if other is not None and other.side != self.side:
                found.append(move)
        if found is not moves:
            for move in found:
                moves += promotions[move.target]
        elif en_passant and board.en_passant is not None:
            moves += [move for move in en_passant if move.target == board.en_passant]
