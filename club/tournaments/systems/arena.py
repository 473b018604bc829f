"""Pairing whoever is free in an arena."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import networkx

# Only near neighbours in the standings are tried, which keeps a large field quick.
NEAR = 8
LAST_OPPONENT = 10**9
SCORE_GAP, MET_BEFORE, SEAT_CLASH, SECOND_WAITED = 1000, 1500, 100, 200


class Player(NamedTuple):
    id: int
    points: float
    # Oldest first.
    opponents: Sequence[int | None]
    # First seats less second seats.
    seat_balance: int
    seconds_waited: int
    # Whether they would now sooner meet their last opponent again than wait on.
    takes_a_rematch: bool


def pair_free(free: Sequence[Player]) -> list[tuple[int, int]]:
    """As many pairs as there can be, first seat first. The players come best first."""
    graph = networkx.Graph()
    for (i, one), (j, other) in combinations(enumerate(free), 2):
        again = other.id in one.opponents[-1:] or one.id in other.opponents[-1:]
        if j - i <= NEAR and (not again or (one.takes_a_rematch and other.takes_a_rematch)):
            graph.add_edge(i, j, weight=LAST_OPPONENT * again + _cost(one, other) + j - i)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [_seat(free[i], free[j]) for i, j in pairs]


def _cost(one: Player, other: Player) -> int:
    """Waiting lowers it, so that the odd one out is not the same each time."""
    return (
        SCORE_GAP * int(2 * (one.points - other.points)) ** 2
        + MET_BEFORE * one.opponents.count(other.id)
        + SEAT_CLASH * max(0, one.seat_balance * other.seat_balance)
        - SECOND_WAITED * (one.seconds_waited + other.seconds_waited)
    )


def _seat(higher: Player, lower: Player) -> tuple[int, int]:
    leads = higher.seat_balance < lower.seat_balance
    return (higher.id, lower.id) if leads else (lower.id, higher.id)
