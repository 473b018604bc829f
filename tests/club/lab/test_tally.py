import random

import pytest

from club.base.scores import Score
from club.lab.contest.plan import Entry
from club.lab.contest.standings import Standing
from club.lab.tally import Evidence, Tally

pytestmark = pytest.mark.own_database


def tally_of(pairs, distinct=None):
    tally = Tally()
    for number, points in enumerate(pairs):
        tally.add(points, is_new=distinct is None or number < distinct)
    return tally


def width(interval):
    return interval[1] - interval[0]


def lucky_pair(rng, edge, luck):
    """With this chance the deal decides, and each side wins one."""
    if rng.random() < luck:
        return (1, 0)
    return tuple(float(rng.random() < edge) for _ in range(2))


@pytest.mark.parametrize(
    ("pairs", "edge", "luck"), [(5, 0.5, 0), (20, 0.9, 0), (20, 0.6, 0.7), (100, 0.55, 0.4)]
)
def test_the_interval_holds_the_truth_95_times_in_100(pairs, edge, luck):
    rng, truth = random.Random(1), luck / 2 + (1 - luck) * edge
    runs = (tally_of(lucky_pair(rng, edge, luck) for _ in range(pairs)) for _ in range(1000))
    assert sum(low <= truth <= high for low, high in map(Tally.interval, runs)) >= 940


def test_pairs_that_cancel_their_luck_give_a_narrower_interval_than_single_games():
    rng = random.Random(1)
    tally = tally_of(lucky_pair(rng, 0.6, 0.7) for _ in range(500))
    assert width(tally.interval()) < 0.7 * width(Score(tally.won, 0, tally.lost).interval())


def test_repeats_do_not_narrow_it():
    assert tally_of([(1, 1)] * 400, distinct=1).interval() == tally_of([(1, 1)]).interval()
    assert tally_of([(1, 1)]).interval()[0] < 0.5


def pairs_until_clear(rng, edge, most):
    evidence = Evidence()
    for number in range(1, most + 1):
        evidence.add(sum(lucky_pair(rng, edge, 0)) / 2)
        if evidence.is_clear:
            return number
    return None


def test_looking_after_every_pair_seldom_parts_equals_and_soon_parts_others():
    rng = random.Random(1)
    assert sum(bool(pairs_until_clear(rng, 0.5, 300)) for _ in range(200)) <= 10
    assert all(pairs_until_clear(rng, edge, 150) for edge in (0.25, 0.75) for _ in range(20))


def test_many_opponents_on_few_deals_leave_the_doubt_of_the_deals():
    row = Standing(Entry("ana", "", ""), tally=tally_of([(1, 1), (0, 0), (1, 1)] * 100))
    row.by_deal.update({0: 200, 1: 0, 2: 200})
    assert width(row.tally.interval()) < 0.12
    assert row.interval() == (0, 1)
