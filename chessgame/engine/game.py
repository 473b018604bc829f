from abc import ABC, abstractmethod
from collections.abc import Iterable

from .color import ChessColor
from .component import ChessComponent
from .point import ChessboardPoint


class ChessGame(ABC):
    """The assignment's interface to a game of chess."""

    @abstractmethod
    def load_chess_game(self, lines: Iterable[str]) -> None:
        """Replace everything with a board text. A ValueError leaves the game as it was."""

    @abstractmethod
    def get_current_player(self) -> ChessColor:
        """The side to move."""

    @abstractmethod
    def get_chess(self, x: int, y: int) -> ChessComponent:
        """What stands on a square. IndexError if it is off the board."""

    @abstractmethod
    def get_chessboard_graph(self) -> str:
        """The eight rows of the board text, with no line end after the last."""

    @abstractmethod
    def get_captured_chess(self, color: ChessColor) -> str:
        """What this side lacks of its opening army, a line such as `R 2` for each kind."""

    @abstractmethod
    def move_chess(self, sx: int, sy: int, tx: int, ty: int) -> bool:
        """Make a move and return True, or return False and change nothing."""

    @abstractmethod
    def get_can_move_points(self, point: ChessboardPoint) -> list[ChessboardPoint]:
        """Where the piece on a point can move, sorted, whoever's turn it is."""
