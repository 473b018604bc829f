"""What the manual says that a lead of 400 points is worth, in simulated clubs."""

import random
from itertools import permutations
from statistics import mean

import pytest

from club.ratings.services import MODEL

PLAYERS = 30


def chance(strength, other):
    """Elo's curve, by which the simulated games are decided."""
    return 1 / (1 + 10 ** ((other - strength) / 400))


def chances_of_leaders(rng, games):
    """In one club, after random pairings: for each lead of about 400, the real chance of a win."""
    strengths = [rng.gauss(0, 200) for _ in range(PLAYERS)]
    ratings = [MODEL.rating() for _ in strengths]
    for _ in range(games):
        order = rng.sample(range(PLAYERS), PLAYERS)
        for one, two in zip(order[::2], order[1::2], strict=True):
            ranks = [0, 1] if rng.random() < chance(strengths[one], strengths[two]) else [1, 0]
            (ratings[one],), (ratings[two],) = MODEL.rate([[ratings[one]], [ratings[two]]], ranks)
    return [
        chance(strengths[one], strengths[two])
        for one, two in permutations(range(PLAYERS), 2)
        if 350 <= ratings[one].mu - ratings[two].mu <= 450
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("games", "odds"), [(8, 3), (100, 5), (300, 8)])
def test_a_lead_of_400_is_worth_what_the_manual_says(games, odds):
    rng = random.Random(0)
    share = mean(each for _ in range(10) for each in chances_of_leaders(rng, games))
    assert round(share / (1 - share)) == odds
