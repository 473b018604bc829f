from typing import NamedTuple

from .color import ChessColor
from .words import pgettext_lazy

REASON_NAMES = {
    "checkmate": pgettext_lazy("how a game ended", "checkmate"),
    "king_captured": pgettext_lazy("how a game ended", "king captured"),
    "stalemate": pgettext_lazy("how a game ended", "stalemate"),
    "repetition": pgettext_lazy("how a game ended", "repetition"),
    "fifty_moves": pgettext_lazy("how a game ended", "fifty moves"),
    "insufficient_material": pgettext_lazy("how a game ended", "insufficient material"),
}


class Outcome(NamedTuple):
    """How a game ended. The winner of a draw is `ChessColor.NONE`."""

    winner: ChessColor
    reason: str
