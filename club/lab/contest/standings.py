"""The results, gathered in one pass over the games. What is kept does not grow with them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from math import sqrt
from statistics import stdev

from club.base.scores import Z_95

from ..records import GameRecord
from ..tally import Tally
from .plan import Entry, Plan

MOST_EXAMPLES = 3
# Student's t at 95%, by degrees of freedom, where the series below is not yet close.
T_95 = {1: 12.71, 2: 4.31, 3: 3.19, 4: 2.78}


@dataclass
class Standing:
    entry: Entry
    rank: int | None = None
    # Against the other entries.
    tally: Tally = field(default_factory=Tally)
    baselines: defaultdict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    # Points, by opponent and by deal.
    against: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    by_deal: defaultdict[int, float] = field(default_factory=lambda: defaultdict(float))
    fault_kinds: Counter[str] = field(default_factory=Counter)
    # The first game of each different fault.
    examples: dict[tuple[str, str], GameRecord] = field(default_factory=dict)

    @property
    def faults(self) -> int:
        return 1 if self.entry.problem else self.fault_kinds.total()

    def interval(self) -> tuple[float, float]:
        """A deal that suits an entry suits it against everyone, so few deals leave much doubt.

        This is the wider of the pairs' interval and the deals'.
        """
        low, high = self.tally.interval()
        if (deals := len(self.by_deal)) < 2:
            return (0.0, 1.0)
        scores = [points * deals / self.tally.games for points in self.by_deal.values()]
        margin, score = _t_95(deals - 1) * stdev(scores) / sqrt(deals), self.tally.score
        return max(0.0, min(low, score - margin)), min(1.0, max(high, score + margin))

    def note_fault(self, record: GameRecord) -> None:
        assert record.fault
        self.fault_kinds[record.fault.kind] += 1
        if len(self.examples) < MOST_EXAMPLES:
            self.examples.setdefault(record.fault.sort, record)

    def merit(self) -> tuple[float, float]:
        """Entries that are level with each other are parted by the baselines."""
        return self.tally.score, sum(tally.score for tally in self.baselines.values())


def standings(plan: Plan, records: Iterable[GameRecord]) -> list[Standing]:
    """Best first, and then those that did not play."""
    rows, games = {entry.name: Standing(entry) for entry in plan.playing}, iter(records)
    pairs = zip(plan.pairs(), games, games, strict=False)
    for _pairing, deals in groupby(pairs, lambda each: (each[0].first, each[0].second)):
        seen = set()
        for pair, one, other in deals:
            digest = one.digest() + other.digest()
            _count(rows, pair.deal, one, other, is_new=digest not in seen)
            seen.add(digest)
    ranked = sorted(rows.values(), key=Standing.merit, reverse=True)
    merits = [row.merit() for row in ranked]
    for row in ranked:
        row.rank = merits.index(row.merit()) + 1
    return ranked + [Standing(entry) for entry in plan.entries if entry.problem]


def _count(
    rows: dict[str, Standing], deal: int, one: GameRecord, other: GameRecord, *, is_new: bool
) -> None:
    for seat, name in enumerate(one.players):
        if (row := rows.get(name)) is None:
            continue
        opponent, points = one.players[1 - seat], (one.points(seat), other.points(1 - seat))
        if opponent in rows:
            row.tally.add(points, is_new=is_new)
            row.against[opponent] += sum(points)
            row.by_deal[deal] += sum(points)
        else:
            row.baselines[opponent].add(points, is_new=is_new)
        for game, own_seat in ((one, seat), (other, 1 - seat)):
            if game.culprit == own_seat:
                row.note_fault(game)


def _t_95(freedom: int) -> float:
    z = Z_95
    series = z + (z**3 + z) / (4 * freedom) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
    return T_95.get(freedom, series)
