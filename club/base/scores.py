from math import sqrt
from typing import NamedTuple

Z_95 = 1.96


class Score(NamedTuple):
    """One side's record over several games. A draw is half a point."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of points. Draws make it err on the wide side."""
        if not self.games:
            return 0.0, 1.0
        n, share = self.games, self.points / self.games
        middle = share + Z_95**2 / (2 * n)
        margin = Z_95 * sqrt(share * (1 - share) / n + Z_95**2 / (4 * n * n))
        scale = 1 + Z_95**2 / n
        return max(0.0, (middle - margin) / scale), min(1.0, (middle + margin) / scale)

    def __str__(self) -> str:
        low, high = self.interval()
        share = self.points / (self.games or 1)
        record = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        return f"{share:.1%} ({record}; 95% interval {low:.1%} to {high:.1%})"
