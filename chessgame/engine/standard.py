from .board import Board
from .board_game import BoardGame
from .color import COLORS, ChessColor
from .material import has_mating_material
from .outcome import Outcome
from .position import Position
from .validity import possible_board


class StandardChessGame(BoardGame):
    """FIDE's rules. `move_chess` promotes to a queen; `play` can name another piece."""

    # Set to False to let play go on past the draws that FIDE leaves to a claim. The fifth
    # occurrence of a position and seventy-five moves still end the game.
    claims_draws = True

    def outcome(self) -> Outcome | None:
        stuck = not self.board.has_legal_move()
        if stuck and self.is_check():
            return Outcome(COLORS[self.board.side ^ 1], "checkmate")
        if not any(self.can_win(color) for color in COLORS):
            return Outcome(ChessColor.NONE, "insufficient_material")
        if stuck:
            return Outcome(ChessColor.NONE, "stalemate")
        return self._drawn_by_delay() if self.claims_draws else self._drawn_by_delay(5, 75)

    def can_win(self, color: ChessColor) -> bool:
        return has_mating_material(self.board, COLORS.index(color))

    def move_chess(self, sx: int, sy: int, tx: int, ty: int) -> bool:
        return self.outcome() is None and super().move_chess(sx, sy, tx, ty)

    def _set_up(self, position: Position) -> Board:
        return possible_board(position)
