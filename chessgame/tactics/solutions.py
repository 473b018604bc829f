"""A puzzle's moves, played out once so that the same boards answer every question."""

from typing import NamedTuple

from ..engine import StandardChessGame
from ..engine.board import Board
from ..engine.component import Piece
from ..engine.move import Move


class Tactic(NamedTuple):
    """As Lichess writes one: the first move is the opponent's, unless `has_lead_in` is false."""

    fen: str
    moves: tuple[str, ...]
    has_lead_in: bool = True


class Ply(NamedTuple):
    move: Move
    before: Board
    after: Board

    @property
    def mover(self) -> Piece:
        """On the board after the move."""
        piece = self.after.squares[self.move.target]
        assert piece is not None
        return piece

    @property
    def victim(self) -> Piece | None:
        """On the board before the move."""
        return self.before.squares[self.move.victim]

    @property
    def mates(self) -> bool:
        return self.after.in_check() and not self.after.has_legal_move()


class Solution:
    def __init__(self, tactic: Tactic) -> None:
        game, plies = StandardChessGame.from_fen(tactic.fen), list[Ply]()
        before = game.board.copy()
        for move in map(game.parse, tactic.moves):
            if len(plies) == tactic.has_lead_in:
                # With the solver to move.
                self.fen = game.fen()
            game.push(move)
            plies.append(Ply(move, before, before := game.board.copy()))
        self.lead_in = plies.pop(0) if tactic.has_lead_in else None
        self.own, self.replies = plies[::2], plies[1::2]
        self.first, self.last = self.own[0], self.own[-1]
        self.side = self.first.before.side

    def follow_ups(self) -> list[tuple[Ply, Ply, Ply]]:
        """Each of the solver's moves with its reply, and with the solver's next."""
        return list(zip(self.own, self.replies, self.own[1:], strict=False))
