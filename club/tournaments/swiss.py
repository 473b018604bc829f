"""A Swiss round, as a matching of least cost. No pair meets twice, and nobody has two byes."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import networkx

Pair = tuple[int, int | None]

BYE = -1
# Trying only near neighbours in the standings first keeps a large field quick.
NEAR = 16
SCORE_GAP, SEAT_CLASH = 1000, 100
# Whoever missed rounds is last in line for a bye, or being absent would earn a point.
ABSENCE = 10**7


class Player(NamedTuple):
    """What pairing needs to know of an entrant. It is plain, as a worker process has no Django."""

    id: int
    points: float
    opponents: set[int | None]
    byes: int
    # How many they were paired in.
    rounds: int
    # First seats less second seats.
    seat_balance: int
    last_seat_first: bool


def pair_round(field: Sequence[Player], rounds_played: int) -> list[Pair] | None:
    """Entrants' ids, first seat first, with None for a bye. None if no such round exists."""
    for reach in (NEAR, len(field)):
        graph = networkx.Graph()
        for (i, one), (j, other) in combinations(enumerate(field), 2):
            if j - i <= reach and other.id not in one.opponents:
                clash = max(0, one.seat_balance * other.seat_balance)
                gap = int(2 * (one.points - other.points))
                graph.add_edge(i, j, weight=SCORE_GAP * gap**2 + SEAT_CLASH * clash + j - i)
        for i, one in enumerate(field if len(field) % 2 else ()):
            if not one.byes:
                absent = one.rounds < rounds_played
                cost = SCORE_GAP * int(2 * one.points) ** 2 + ABSENCE * absent + len(field) - i
                graph.add_edge(i, BYE, weight=cost)
        matching = networkx.min_weight_matching(graph)
        if 2 * len(matching) >= len(field):
            ordered = sorted(sorted(pair, key=lambda i: i % (len(field) + 1)) for pair in matching)
            return [_seat(field[i], None if j == BYE else field[j], i) for i, j in ordered]
    return None


def _seat(one: Player, other: Player | None, place: int) -> Pair:
    if other is None:
        return one.id, None
    # The first seat goes to whoever has had it less, then less lately, then by turns.
    claims = [(each.seat_balance, each.last_seat_first) for each in (one, other)]
    leads = claims[0] < claims[1] if claims[0] != claims[1] else place // 2 % 2 == 0
    return (one.id, other.id) if leads else (other.id, one.id)
