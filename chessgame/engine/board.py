from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import ClassVar, Self

from .castling import CASTLINGS, RIGHTS_KEPT
from .color import BLACK, COLORS, WHITE
from .component import Piece
from .move import Move
from .pawn import PawnChessComponent
from .pieces import (
    BishopChessComponent,
    KingChessComponent,
    KnightChessComponent,
    QueenChessComponent,
    RookChessComponent,
)
from .position import EMPTY, Position
from .squares import POINTS
from .zobrist import CASTLING_KEYS, EN_PASSANT_KEYS, TURN_KEY

PIECE_CLASSES: dict[str, type[Piece]] = {
    "K": KingChessComponent,
    "Q": QueenChessComponent,
    "R": RookChessComponent,
    "B": BishopChessComponent,
    "N": KnightChessComponent,
    "P": PawnChessComponent,
}

# The move, its piece, its victim and that one's place in its army; then castling rights,
# en passant square and halfmove clock as they were.
Undo = tuple[Move, Piece, Piece | None, int, int, int | None, int]


class Board:
    """Pieces on squares, with make and unmake. By itself it plays the classroom rules.

    It trusts its caller: `push` takes only moves that `legal_moves` gave.
    """

    promotes: ClassVar[bool] = False

    def __init__(self, position: Position) -> None:
        self.squares: list[Piece | None] = [None] * 64
        self.armies: tuple[list[Piece], list[Piece]] = ([], [])
        self.side = position.side
        self.castling = 0
        self.en_passant: int | None = None
        self.halfmove_clock = position.halfmove_clock
        self.key = CASTLING_KEYS[0] ^ (TURN_KEY if self.side == BLACK else 0)
        # The keys of the positions before this one, oldest first.
        self.history: list[int] = []
        self._undo: list[Undo] = []
        self._first_ply = 2 * (position.fullmove_number - 1) + self.side
        for square, symbol in enumerate(position.placement):
            if symbol != EMPTY:
                piece = self._new_piece(
                    symbol.upper(), WHITE if symbol.isupper() else BLACK, square
                )
                self.squares[square] = piece
                self.armies[piece.side].append(piece)
                self.key ^= piece.keys[square]

    def position(self) -> Position:
        return Position(
            placement="".join([piece.symbol if piece else EMPTY for piece in self.squares]),
            side=self.side,
            castling="".join(c.letter for c in CASTLINGS if self.castling & c.right),
            en_passant=self.en_passant,
            halfmove_clock=self.halfmove_clock,
            fullmove_number=(self._first_ply + len(self._undo)) // 2 + 1,
        )

    def copy(self) -> Self:
        """A board with pieces of its own, on which the same moves can be taken back."""
        twin = copy(self)
        used = [piece for undo in self._undo for piece in undo[1:3] if piece]
        pieces = {
            piece: twin._new_piece(piece.letter, piece.side, piece.square)
            for piece in {*self.armies[WHITE], *self.armies[BLACK], *used}
        }
        twin.squares = [piece and pieces[piece] for piece in self.squares]
        white, black = ([pieces[piece] for piece in army] for army in self.armies)
        twin.armies, twin.history = (white, black), list(self.history)
        twin._undo = [
            (move, pieces[piece], victim and pieces[victim], place, rights, skipped, clock)
            for move, piece, victim, place, rights, skipped, clock in self._undo
        ]
        return twin

    def last_push(self) -> Undo | None:
        return self._undo[-1] if self._undo else None

    def legal_moves(self) -> list[Move]:
        return self.legal_moves_by(self.armies[self.side])

    def legal_moves_by(self, pieces: list[Piece]) -> list[Move]:
        """The part of `legal_moves` that these pieces, of the side to move, make."""
        moves: list[Move] = []
        for piece in pieces:
            piece.add_moves(self, moves)
        return moves

    def has_legal_move(self) -> bool:
        army = self.armies[self.side]
        # Nearly always one of the first few can move.
        return bool(self.legal_moves_by(army[:3]) or self.legal_moves_by(army[3:]))

    def moves_of(self, piece: Piece) -> list[Move]:
        """The piece's legal moves, as if it were its side's turn."""
        moves: list[Move] = []
        piece.add_moves(self, moves)
        return moves

    def in_check(self) -> bool:
        return False

    def is_attacked(self, square: int, by_side: int) -> bool:
        squares = self.squares
        for piece in self.armies[by_side]:
            between = piece.attacks[piece.square][square]
            if between is not None:
                for passed in between:
                    if squares[passed] is not None:
                        break
                else:
                    return True
        return False

    def has_king(self, side: int) -> bool:
        return any(piece.letter == "K" for piece in self.armies[side])

    def reversible_history(self) -> list[int]:
        """The keys of the earlier positions that could still come again."""
        return self.history[-self.halfmove_clock :] if self.halfmove_clock else []

    def occurrences(self) -> int:
        """How often this position has stood on the board, now included."""
        return 1 + self.reversible_history().count(self.key)

    def push(self, move: Move) -> None:
        squares, source, target = self.squares, move.source, move.target
        piece, victim = squares[source], squares[move.victim]
        assert piece is not None
        key, castling, clock, place = self.key ^ TURN_KEY, self.castling, self.halfmove_clock, 0
        self.history.append(self.key)
        self.halfmove_clock = 0 if victim is not None or piece.irreversible else clock + 1
        if victim is not None:
            army = self.armies[victim.side]
            place = army.index(victim)
            del army[place]
            squares[move.victim] = None
            key ^= victim.keys[move.victim]
        self._undo.append((move, piece, victim, place, castling, self.en_passant, clock))

        squares[source] = None
        key ^= piece.keys[source]
        if move.promotion:
            piece = self._replace(piece, self._new_piece(move.promotion, piece.side, target))
        squares[target], piece.square = piece, target
        key ^= piece.keys[target]
        if move.rook is not None:
            rook = self._shift(move.rook.source, move.rook.target)
            key ^= rook.keys[move.rook.source] ^ rook.keys[move.rook.target]

        if castling:
            self.castling = castling & RIGHTS_KEPT[source] & RIGHTS_KEPT[target]
            key ^= CASTLING_KEYS[castling] ^ CASTLING_KEYS[self.castling]
        if self.en_passant is not None:
            key ^= EN_PASSANT_KEYS[self.en_passant]
            self.en_passant = None
        self.key = key
        self.side ^= 1
        if move.skipped is not None:
            self._allow_en_passant(move.skipped)

    def pop(self) -> None:
        """Take back the last `push`."""
        move, piece, victim, place, self.castling, self.en_passant, self.halfmove_clock = (
            self._undo.pop()
        )
        squares = self.squares
        self.key = self.history.pop()
        self.side ^= 1
        if move.promotion:
            promoted = squares[move.target]
            assert promoted is not None
            self._replace(promoted, piece)
        elif move.rook is not None:
            self._shift(move.rook.target, move.rook.source)
        squares[move.target] = None
        squares[move.source], piece.square = piece, move.source
        if victim is not None:
            squares[move.victim] = victim
            self.armies[victim.side].insert(place, victim)

    @contextmanager
    def passing(self) -> Iterator[None]:
        """Give the opponent two moves in a row. No rule allows it, but a search learns from it."""
        before = self.key, self.en_passant, self.halfmove_clock
        self.key ^= (
            TURN_KEY if self.en_passant is None else TURN_KEY ^ EN_PASSANT_KEYS[self.en_passant]
        )
        self.side, self.en_passant, self.halfmove_clock = self.side ^ 1, None, 0
        try:
            yield
        finally:
            self.side ^= 1
            self.key, self.en_passant, self.halfmove_clock = before

    def _allow_en_passant(self, skipped: int) -> None:
        """The classroom rules have none."""

    def _new_piece(self, letter: str, side: int, square: int) -> Piece:
        piece = PIECE_CLASSES[letter](POINTS[square], COLORS[side])
        piece.board = self
        return piece

    def _replace(self, old: Piece, new: Piece) -> Piece:
        army = self.armies[old.side]
        army[army.index(old)] = new
        return new

    def _shift(self, source: int, target: int) -> Piece:
        piece = self.squares[source]
        assert piece is not None
        self.squares[source], self.squares[target], piece.square = None, piece, target
        return piece
