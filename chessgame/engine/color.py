from enum import Enum


class ChessColor(Enum):
    BLACK = "black"
    WHITE = "white"
    NONE = "none"


# Inside the engine a colour is a "side": an index, so that `side ^ 1` is the opponent.
WHITE, BLACK = 0, 1
COLORS = (ChessColor.WHITE, ChessColor.BLACK)
SIDE_NAMES = ("White", "Black")
