from .board import Board
from .board_game import BoardGame
from .color import COLORS, ChessColor
from .outcome import Outcome
from .position import Position


class ConcreteChessGame(BoardGame):
    """The classroom rules: no castling, en passant, promotion or check.

    `move_chess` goes on without a king, as the assignment does; `play` stops at `outcome`.
    """

    def outcome(self) -> Outcome | None:
        for side in (self.board.side, self.board.side ^ 1):
            if not self.board.has_king(side):
                return Outcome(COLORS[side ^ 1], "king_captured")
        if not self.legal_moves():
            return Outcome(ChessColor.NONE, "stalemate")
        return self._drawn_by_delay()

    def can_win(self, color: ChessColor) -> bool:
        # Even a bare king may capture the other.
        return self.board.has_king(COLORS.index(color))

    def _set_up(self, position: Position) -> Board:
        return Board(position)
