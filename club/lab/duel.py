"""Two players, over many pairs of games."""

from collections import Counter
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial

from . import pool
from .errors import Fault, LabError
from .games import Json
from .pairs import Games, Pair, PairPlayer
from .players.entrants import Entrant
from .records import GameRecord
from .tally import Evidence, Tally
from .terms import Terms

# Handing a worker its task costs a tenth of a quick game.
LARGEST_BATCH = 8
QUICK_DUEL = 200
MOST_FAULTS_SHOWN = 3


def require_fit(entrant: Entrant, terms: Terms) -> None:
    """Say once that a player cannot start, and not in every game."""
    with closing(entrant.player(terms)) as player:
        try:
            player.begin(0)
        except Fault as fault:
            raise LabError(f"{entrant.name} {fault.message}.") from None


class Duel:
    def __init__(self, terms: Terms, entrants: Sequence[Entrant]) -> None:
        self.terms, self.entrants = terms, entrants
        self.tally, self.evidence = Tally(), Evidence()
        # By the player's place.
        self.faults: Counter[int] = Counter()
        # The first game of each different fault.
        self.examples: dict[tuple[int, str, str], GameRecord] = {}
        self._games: set[bytes] = set()
        self._pairs: set[bytes] = set()

    @property
    def distinct_games(self) -> int:
        return len(self._games)

    def summary(self) -> Json:
        tally, (low, high) = self.tally, self.tally.interval()
        counts = {"games": tally.games, "won": tally.won, "drawn": tally.drawn, "lost": tally.lost}
        shares = {"score": tally.score, "low": low, "high": high}
        return (
            counts | shares | {"distinct_games": self.distinct_games, "faults": self.faults.total()}
        )

    def play(
        self, pairs: int, jobs: int, *, until_clear: bool = False
    ) -> Generator[Games, None, None]:
        size = min(LARGEST_BATCH, 1 + pairs // QUICK_DUEL)
        batches = (range(start, min(start + size, pairs)) for start in range(0, pairs, size))
        work = partial(_play_batch, PairPlayer(self.terms, self.entrants))
        with closing(pool.in_order(work, batches, min(jobs, pairs))) as results:
            for games in (games for batch in results for games in batch):
                self._count(games)
                yield games
                if until_clear and self.evidence.is_clear:
                    return

    def _count(self, games: Games) -> None:
        one, other = games
        points, digests = (one.points(0), other.points(1)), (one.digest(), other.digest())
        is_new = b"".join(digests) not in self._pairs
        self._pairs.add(b"".join(digests))
        self._games.update(digests)
        self.tally.add(points, is_new=is_new)
        if is_new:
            self.evidence.add(sum(points) / 2)
        for game in games:
            if game.fault:
                place = int(game.culprit != game.first_seat)
                self.faults[place] += 1
                if len(self.examples) < MOST_FAULTS_SHOWN:
                    self.examples.setdefault((place, *game.fault.sort), game)


def _play_batch(player: PairPlayer, numbers: range) -> list[Games]:
    return [player(Pair(number, number, 0, 1)) for number in numbers]
