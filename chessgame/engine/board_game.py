from __future__ import annotations

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, Self

from .board import Board
from .board_text import read_board_text, write_graph
from .color import COLORS, ChessColor
from .component import ChessComponent, EmptySlotComponent
from .fen import read_fen, write_fen
from .game import ChessGame
from .material import OPENING_COUNTS
from .move import IllegalMoveError, Move
from .notation import read_move, write_san
from .outcome import REASON_NAMES, Outcome
from .point import ChessboardPoint
from .position import OPENING, Position
from .squares import square_at
from .words import gettext_lazy as _

SNAPSHOT_FORMAT = 1


class BoardGame(ChessGame):
    """What both rule sets share. A subclass chooses the board and says when the game is over."""

    board: Board
    # The FEN letters of the pieces taken since the game was loaded.
    captured: list[str]

    def __init__(self, position: Position = OPENING) -> None:
        self._load(position)

    @classmethod
    def from_fen(cls, fen: str) -> Self:
        return cls(read_fen(fen))

    @classmethod
    def from_text(cls, text: str) -> Self:
        """A game from a FEN or a board text, whichever this is."""
        if "/" in text or len(text.strip().splitlines()) == 1:
            return cls.from_fen(text)
        return cls(read_board_text(text))

    @classmethod
    def from_snapshot(cls, snapshot: Mapping[str, Any]) -> Self:
        if snapshot["format"] != SNAPSHOT_FORMAT:
            raise ValueError(
                _(
                    "Chess snapshots of format %(format)s need a newer Parlour.",
                    format=snapshot["format"],
                )
            )
        game = cls.from_fen(snapshot["fen"])
        game.board.history = list(snapshot["history"])
        game._last_move_loaded = snapshot["last_move"]
        game.captured = list(snapshot["captured"])
        return game

    def snapshot(self) -> dict[str, Any]:
        """The game as JSON data, whose size does not grow with the number of moves."""
        return {
            "format": SNAPSHOT_FORMAT,
            "fen": self.fen(),
            "history": self.board.reversible_history(),
            "last_move": self.last_move,
            "captured": list(self.captured),
        }

    def copy(self) -> Self:
        """A game of its own, with the same past."""
        twin = copy(self)
        twin.board, twin.captured = self.board.copy(), list(self.captured)
        return twin

    @property
    def last_move(self) -> str | None:
        last = self.board.last_push()
        return str(last[0]) if last else self._last_move_loaded

    def fen(self) -> str:
        return write_fen(self.board.position())

    def key(self) -> int:
        """Equal for positions that count as the same in a repetition."""
        return self.board.key

    def pieces(self) -> dict[int, str]:
        """The FEN letter on each square that has a piece."""
        return {piece.square: piece.symbol for army in self.board.armies for piece in army}

    def piece_at(self, square: int) -> str | None:
        piece = self.board.squares[square]
        return piece.symbol if piece else None

    def legal_moves(self) -> list[Move]:
        """The moves of this position, even if a draw has ended the game."""
        return self.board.legal_moves()

    def is_check(self) -> bool:
        return self.board.in_check()

    def parse(self, text: str) -> Move:
        """The legal move that a UCI or SAN text names, or IllegalMoveError."""
        return read_move(self.board, text)

    def san(self, move: Move) -> str:
        """The SAN of one of `legal_moves()`."""
        return write_san(self.board, move)

    def play(self, text: str | Move) -> Move:
        """Play a move given in UCI or SAN. An IllegalMoveError leaves the game as it was."""
        if outcome := self.outcome():
            reason = REASON_NAMES[outcome.reason]
            raise IllegalMoveError(_("The game is over (%(reason)s).", reason=reason))
        move = self.parse(str(text))
        self.push(move)
        return move

    def push(self, move: Move | str) -> None:
        """Make one of `legal_moves()`, without asking whether the game is over.

        Text is checked in full. Of a `Move`, for speed, only whose piece it moves.
        """
        board = self.board
        if isinstance(move, str):
            move = self.parse(move)
        elif (piece := board.squares[move.source]) is None or piece.side != board.side:
            move = self.parse(str(move))
        if victim := board.squares[move.victim]:
            self.captured.append(victim.symbol)
        board.push(move)

    def pop(self) -> Move:
        """Take back the last move, and return it. IndexError if none was made on this game."""
        last = self.board.last_push()
        if last is None:
            raise IndexError("There is no move to take back.")
        if last[2]:
            self.captured.pop()
        self.board.pop()
        return last[0]

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @abstractmethod
    def can_win(self, color: ChessColor) -> bool:
        """Whether this side has the material to win, which decides a flag fall."""

    @property
    def chess_components(self) -> list[list[ChessComponent]]:
        return [[self.get_chess(x, y) for y in range(8)] for x in range(8)]

    def load_chess_game(self, lines: Iterable[str]) -> None:
        self._load(read_board_text(lines))

    def get_current_player(self) -> ChessColor:
        return COLORS[self.board.side]

    def get_chess(self, x: int, y: int) -> ChessComponent:
        point = ChessboardPoint(x, y)
        if not point.on_board:
            raise IndexError(f"{point} is off the board.")
        return self.board.squares[square_at(point)] or EmptySlotComponent(point)

    def get_chessboard_graph(self) -> str:
        return write_graph(self.board.position())

    def get_captured_chess(self, color: ChessColor) -> str:
        if color is ChessColor.NONE:
            return ""
        standing = Counter(piece.letter for piece in self.board.armies[COLORS.index(color)])
        lost = Counter(OPENING_COUNTS) - standing
        text = "".join(f"{letter} {count}\n" for letter, count in lost.items())
        return text if color is ChessColor.BLACK else text.lower()

    def move_chess(self, sx: int, sy: int, tx: int, ty: int) -> bool:
        source, target = ChessboardPoint(sx, sy), ChessboardPoint(tx, ty)
        if not (source.on_board and target.on_board):
            return False
        # Of the four promotions, the queen's comes first.
        for move in self.legal_moves():
            if (move.source, move.target) == (square_at(source), square_at(target)):
                self.push(move)
                return True
        return False

    def get_can_move_points(self, point: ChessboardPoint) -> list[ChessboardPoint]:
        return self.get_chess(point.x, point.y).can_move_to() if point.on_board else []

    @abstractmethod
    def _set_up(self, position: Position) -> Board:
        """A board for these rules, or a ValueError."""

    def _load(self, position: Position) -> None:
        self.board = self._set_up(position)
        self._last_move_loaded: str | None = None
        self.captured = []

    def _drawn_by_delay(self, occurrences: int = 3, moves: int = 50) -> Outcome | None:
        if self.board.halfmove_clock >= 2 * moves:
            return Outcome(ChessColor.NONE, "fifty_moves")
        if self.board.occurrences() >= occurrences:
            return Outcome(ChessColor.NONE, "repetition")
        return None
