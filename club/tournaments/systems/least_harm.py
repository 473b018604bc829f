"""A Swiss round as a matching of least cost, which always exists.

It is offered where FIDE's rules allow no round, and it pairs a Swiss that began before them.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import networkx

Pair = tuple[int, int | None]

BYE = -1
# Trying only near neighbours in the standings first keeps a large field quick.
NEAR = 16
# Each harm outweighs any amount of those after it.
REPEAT, SEAT_FORCED = 10**15, 10**12
# Whoever missed rounds is last in line for a bye, or being absent would earn a point.
ABSENCE = 10**10
SCORE_GAP, SEAT_CLASH = 1000, 100


class Player(NamedTuple):
    """What pairing needs to know of an entrant. It is plain, as a worker process has no Django."""

    id: int
    points: float
    # One for each round in which they met, with None for a bye.
    opponents: Sequence[int | None]
    missed_a_round: bool
    # For each of those games: 1 for the first seat, and -1 for the second.
    seats: Sequence[int]

    @property
    def must_sit(self) -> int:
        """The seat that they are owed after two in a row or two too many of the other, or 0."""
        for run in (sum(self.seats), sum(self.seats[-2:])):
            if abs(run) >= 2:
                return -1 if run > 0 else 1
        return 0


def pair_round(field: Sequence[Player]) -> list[Pair]:
    """Entrants' ids, first seat first, with None for a bye. The field comes best first."""
    for reach in (NEAR, len(field)):
        graph = networkx.Graph()
        for (i, one), (j, other) in combinations(enumerate(field), 2):
            if j - i <= reach:
                graph.add_edge(i, j, weight=_cost(one, other) + j - i)
        for i, one in enumerate(field if len(field) % 2 else ()):
            graph.add_edge(i, BYE, weight=_cost_of_bye(one) + len(field) - i)
        matching = networkx.min_weight_matching(graph)
        if len(field) <= NEAR or all(graph.edges[e]["weight"] < SEAT_FORCED for e in matching):
            break
    ordered = sorted(sorted(pair, key=lambda i: i % (len(field) + 1)) for pair in matching)
    ordered.sort(key=lambda pair: BYE in pair)
    return [_seat(field[i], None if j == BYE else field[j], i) for i, j in ordered]


def repeats(field: Sequence[Player], pairs: Sequence[Pair]) -> bool:
    """Whether anyone meets an opponent again, or has a second bye."""
    met = {player.id: player.opponents for player in field}
    return any(second in met[first] for first, second in pairs)


def _cost(one: Player, other: Player) -> int:
    return (
        REPEAT * one.opponents.count(other.id) ** 2
        + SEAT_FORCED * (one.must_sit * other.must_sit > 0)
        + SCORE_GAP * int(2 * (one.points - other.points)) ** 2
        + SEAT_CLASH * max(0, sum(one.seats) * sum(other.seats))
    )


def _cost_of_bye(player: Player) -> int:
    return (
        REPEAT * player.opponents.count(None) ** 2
        + ABSENCE * player.missed_a_round
        + SCORE_GAP * int(2 * player.points) ** 2
    )


def _seat(one: Player, other: Player | None, place: int) -> Pair:
    if other is None:
        return one.id, None
    # The first seat goes to whoever is owed it, has had it less, or less lately; then by turns.
    claims = [(-each.must_sit, sum(each.seats), list(each.seats[-1:])) for each in (one, other)]
    leads = claims[0] < claims[1] if claims[0] != claims[1] else place // 2 % 2 == 0
    return (one.id, other.id) if leads else (other.id, one.id)
