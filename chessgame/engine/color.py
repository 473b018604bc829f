from enum import Enum

from .words import pgettext_lazy


class ChessColor(Enum):
    BLACK = "black"
    WHITE = "white"
    NONE = "none"


# Inside the engine a colour is a "side": an index, so that `side ^ 1` is the opponent.
WHITE, BLACK = 0, 1
COLORS = (ChessColor.WHITE, ChessColor.BLACK)
SIDE_NAMES = (pgettext_lazy("chess side", "White"), pgettext_lazy("chess side", "Black"))
