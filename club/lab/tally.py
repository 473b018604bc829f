"""A score and its interval. The two games of a pair share their luck, so a pair counts once."""

from dataclasses import dataclass, field
from math import exp, log, sqrt

from club.base.scores import Z_95

# Shares of its purse that a gambler stakes on each pair. No one of them suits every gap.
STAKES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
# A fair game makes a gambler this rich, at any time, in one run of forty.
RICH = 40


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    # Of the pairs' scores, each from 0 to 1.
    squares: float = 0
    distinct_pairs: int = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def score(self) -> float:
        return (self.won + self.drawn / 2) / (self.games or 1)

    def add(self, points: tuple[float, float], *, is_new: bool) -> None:
        self.won += points.count(1)
        self.drawn += points.count(0.5)
        self.lost += points.count(0)
        self.squares += (sum(points) / 2) ** 2
        self.distinct_pairs += is_new

    def interval(self) -> tuple[float, float]:
        """Agresti and Coull's, at 95%: about two pairs won and two lost are added to those seen.

        Its width is that of the distinct pairs alone.
        """
        if not self.games:
            return 0.0, 1.0
        pairs, added = self.distinct_pairs, Z_95**2
        mean = (pairs * self.score + added / 2) / (pairs + added)
        square = (pairs * self.squares / (self.games / 2) + added / 2) / (pairs + added)
        margin = Z_95 * sqrt((square - mean**2) / (pairs + added))
        return max(0.0, min(mean - margin, self.score)), min(1.0, max(mean + margin, self.score))


@dataclass
class Evidence:
    """Whether one player is better, by a test that may be looked at after every pair.

    Stopping at the first interval that left out 50% would, in time, part any two equals.
    """

    # The logarithm of each gambler's purse. A negative stake is on the second player.
    purses: dict[float, float] = field(
        default_factory=lambda: {sign * stake: 0.0 for sign in (1, -1) for stake in STAKES}
    )

    def add(self, score: float) -> None:
        for stake in self.purses:
            self.purses[stake] += log(1 + stake * (2 * score - 1))

    @property
    def is_clear(self) -> bool:
        return any(
            sum(exp(min(self.purses[sign * stake], 50)) for stake in STAKES) >= RICH * len(STAKES)
            for sign in (1, -1)
        )
