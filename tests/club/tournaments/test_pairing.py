from collections import Counter
from itertools import combinations

import pytest

from club.tournaments.systems.round_robin import schedule


@pytest.mark.parametrize("size", range(2, 12))
@pytest.mark.parametrize("games", [1, 2, 3])
def test_a_round_robin_is_complete_and_fair(size, games):
    players = list(range(1, size + 1))
    found = list(schedule(players, games))
    assert Counter(tuple(sorted(pair)) for _, *pair in found) == dict.fromkeys(
        combinations(players, 2), games
    )
    assert (
        max(Counter((number, player) for number, *pair in found for player in pair).values()) == 1
    )
    firsts, seconds = (Counter(game[seat] for game in found) for seat in (1, 2))
    assert max(abs(firsts[player] - seconds[player]) for player in players) <= 1
