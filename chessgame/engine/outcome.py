from typing import NamedTuple

from .color import ChessColor


class Outcome(NamedTuple):
    """How a game ended. The winner of a draw is `ChessColor.NONE`."""

    winner: ChessColor
    reason: str
