"""Playing one step, with the engine's own pieces."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from club.base.refusals import IllegalAction, Invalid
from club.base.wording import say

from ..engine import IllegalMoveError, Move
from ..engine.board import Board
from ..engine.color import BLACK, WHITE
from ..engine.fen import read_fen, write_fen
from ..engine.notation import read_move
from ..engine.standard_board import StandardBoard
from ..tactics.answers import CONTINUE, SOLVED, WRONG
from .models import MOST_STARS
from .path import Goal, Step

MOST_MOVES = 60
SOLO = (Goal.STARS, Goal.CAPTURE)


class SoloBoard(Board):
    """It needs no kings, and Black never moves."""

    promotes = True

    def push(self, move: Move) -> None:
        super().push(move)
        self.side = WHITE


class Walk:
    """A step, after these moves."""

    def __init__(self, step: Step, moves: Sequence[str] = ()) -> None:
        self.step, self.stars, self.status = step, set(step.stars.split()), CONTINUE
        self.board = (SoloBoard if step.goal in SOLO else StandardBoard)(read_fen(step.fen))
        self.moves: list[str] = []
        if step.lead_in:
            self.board.push(read_move(self.board, step.lead_in))
        for text in moves:
            self._play(text)

    @property
    def fen(self) -> str:
        return write_fen(self.board.position())

    @property
    def legal(self) -> list[str]:
        return [move.uci for move in self.board.legal_moves()] if self.status == CONTINUE else []

    @property
    def score(self) -> int:
        """In stars. All of them for the shortest way, and one fewer for two moves more."""
        extra = len(self.moves) - len(self.step.way.split())
        return MOST_STARS - (extra > 0) - (extra > 2)

    def escape(self) -> str | None:
        """How the king gets out of a check that was meant to be mate."""
        ways_out = self.board.legal_moves() if self.board.in_check() else []
        return ways_out[0].uci if ways_out and self.status == WRONG else None

    def _play(self, text: str) -> None:
        if self.status != CONTINUE:
            raise Invalid.field("moves", _("The step had ended before the last of these moves."))
        try:
            move = read_move(self.board, text)
        except IllegalMoveError as error:
            raise IllegalAction(say(error)) from None
        self.board.push(move)
        self.moves.append(move.uci)
        self.stars.discard(move.uci[2:4])
        if self._is_reached(move):
            self.status = SOLVED
        elif self.step.goal not in SOLO or len(self.moves) >= MOST_MOVES or not self.legal:
            self.status = WRONG

    def _is_reached(self, move: Move) -> bool:
        board = self.board
        return {
            Goal.STARS: not self.stars,
            Goal.CAPTURE: not board.armies[BLACK],
            Goal.CHECK: board.in_check(),
            Goal.ESCAPE: True,
            Goal.MATE: board.in_check() and not board.has_legal_move(),
            Goal.CASTLE: move.rook is not None,
            Goal.EN_PASSANT: move.victim != move.target,
        }[self.step.goal]
