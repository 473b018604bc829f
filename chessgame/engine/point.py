from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True, order=True, slots=True)
class ChessboardPoint:
    """`x` is the row from the top (0 is rank 8), `y` the column (0 is file a)."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"({self.x},{self.y})"

    def get_x(self) -> int:
        return self.x

    def get_y(self) -> int:
        return self.y

    @property
    def on_board(self) -> bool:
        return 0 <= self.x < 8 and 0 <= self.y < 8

    def offset(self, dx: int, dy: int) -> ChessboardPoint | None:
        """The point `dx` rows down and `dy` columns right, or None if that is off the board."""
        point = ChessboardPoint(self.x + dx, self.y + dy)
        return point if point.on_board else None
