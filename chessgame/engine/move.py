from __future__ import annotations

from dataclasses import dataclass, field

from .squares import NAMES


class IllegalMoveError(ValueError):
    """A move that cannot be read or played. The message says why, in a player's words."""


@dataclass(frozen=True, slots=True)
class Move:
    """One move; `str` gives its UCI. Pieces build theirs once, so finding moves allocates none."""

    source: int
    target: int
    # The upper-case letter of the piece that a pawn becomes.
    promotion: str = ""
    # Where a captured piece would stand: the target, except en passant.
    victim: int = field(default=-1, compare=False)
    # The square that a pawn's double step passes over.
    skipped: int | None = field(default=None, compare=False)
    # The rook's part in castling.
    rook: Move | None = field(default=None, compare=False)
    uci: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        uci = NAMES[self.source] + NAMES[self.target] + self.promotion.lower()
        object.__setattr__(self, "uci", uci)
        if self.victim < 0:
            object.__setattr__(self, "victim", self.target)

    def __str__(self) -> str:
        return self.uci

    def __repr__(self) -> str:
        return f"<Move {self}>"
