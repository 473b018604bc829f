from __future__ import annotations

from collections.abc import Container
from typing import Self

from .board import Board
from .castling import CASTLINGS
from .color import WHITE
from .component import Piece
from .move import Move
from .pawn import FORWARD, MOVES
from .position import Position
from .zobrist import CASTLING_KEYS, EN_PASSANT_KEYS

# The squares of a check or a pin: the attacker's own, and those between it and the king.
Line = tuple[int, ...]


class StandardBoard(Board):
    """A board with FIDE's moves: the special ones, and none that leaves the king attacked.

    Each side must have exactly one king.
    """

    promotes = True

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._find_kings()
        for castling in CASTLINGS:
            home = (
                position.placement[castling.king.source] + position.placement[castling.rook.source]
            )
            if castling.letter in position.castling and home == ("KR", "kr")[castling.side]:
                self.castling |= castling.right
        self.key ^= CASTLING_KEYS[0] ^ CASTLING_KEYS[self.castling]
        if position.en_passant is not None and self._was_skipped(position.en_passant):
            self._allow_en_passant(position.en_passant)

    def copy(self) -> Self:
        twin = super().copy()
        twin._find_kings()
        return twin

    def legal_moves_by(self, pieces: list[Piece]) -> list[Move]:
        return self._legal_moves(self.side, pieces)

    def moves_of(self, piece: Piece) -> list[Move]:
        # Out of turn, a checking piece would otherwise list the capture of the king.
        king = self.kings[piece.side ^ 1].square
        return [move for move in self._legal_moves(piece.side, [piece]) if move.target != king]

    def in_check(self) -> bool:
        return self.is_attacked(self.kings[self.side].square, self.side ^ 1)

    def checks_and_pins(self, side: int) -> tuple[list[Line], dict[Piece, Line]]:
        """The lines along which that side's king is checked, and its pinned pieces."""
        squares, king = self.squares, self.kings[side].square
        checks: list[Line] = []
        pins: dict[Piece, Line] = {}
        for enemy in self.armies[side ^ 1]:
            between = enemy.attacks[enemy.square][king]
            if between is not None:
                shields = [piece for square in between if (piece := squares[square]) is not None]
                if not shields:
                    checks.append((enemy.square, *between))
                elif len(shields) == 1 and shields[0].side == side:
                    pins[shields[0]] = (enemy.square, *between)
        return checks, pins

    def _find_kings(self) -> None:
        self.kings = [next(p for p in army if p.letter == "K") for army in self.armies]

    def _legal_moves(self, side: int, pieces: list[Piece]) -> list[Move]:
        # Only king moves, pinned pieces, checks and en passant need a second look.
        king = self.kings[side]
        checks, pins = self.checks_and_pins(side)
        moves: list[Move] = []
        for piece in pieces:
            if pins and piece in pins:
                moves += _along(super().moves_of(piece), pins[piece])
            elif piece is not king:
                piece.add_moves(self, moves)
        if checks:
            moves = _along(moves, checks[0]) if len(checks) == 1 else []
        if self.en_passant is not None:
            moves = [move for move in moves if move.victim == move.target or self._is_safe(move)]
        if king in pieces:
            self._add_king_moves(king, bool(checks), moves)
        return moves

    def _add_king_moves(self, king: Piece, checked: bool, moves: list[Move]) -> None:
        steps: list[Move] = []
        king.add_moves(self, steps)
        enemy = king.side ^ 1
        # Lifted, so that it cannot hide behind itself from a sliding piece.
        self.squares[king.square] = None
        for move in steps:
            if move.rook is not None and (checked or self.is_attacked(move.rook.target, enemy)):
                continue
            if not self.is_attacked(move.target, enemy):
                moves.append(move)
        self.squares[king.square] = king

    def _is_safe(self, move: Move) -> bool:
        self.push(move)
        safe = not self.is_attacked(self.kings[self.side ^ 1].square, self.side)
        self.pop()
        return safe

    def _was_skipped(self, square: int) -> bool:
        """Whether an enemy pawn can just have stepped over this square."""
        if square // 8 != (2 if self.side == WHITE else 5):
            return False
        forward = 8 * FORWARD[self.side]
        pawn = self.squares[square - forward]
        vacated = self.squares[square] is None and self.squares[square + forward] is None
        return vacated and pawn is not None and pawn.symbol == "pP"[self.side]

    def _allow_en_passant(self, skipped: int) -> None:
        # Recorded only if it can be played: otherwise it would make equal positions differ.
        for capture in MOVES[self.side ^ 1][skipped].captures:
            pawn = self.squares[capture.target]
            if pawn is not None and pawn.symbol == "Pp"[self.side]:
                for move in MOVES[self.side][pawn.square].en_passant:
                    if move.target == skipped and self._is_safe(move):
                        self.en_passant = skipped
                        self.key ^= EN_PASSANT_KEYS[skipped]
                        return


def _along(moves: list[Move], line: Container[int]) -> list[Move]:
    """The moves that end on the line. En passant is let through, to be tried on the board."""
    return [move for move in moves if move.target in line or move.victim != move.target]
