import json

from hypothesis import given, settings
from hypothesis import strategies as st

from cardgame import seat_view
from cardgame.engine import CrazyEights, Deck, HouseRules

RULES = st.builds(
    HouseRules,
    hand_size=st.sampled_from([5, 7]),
    draw_limit=st.sampled_from([None, 1, 3]),
    specials=st.booleans(),
    target_score=st.sampled_from([None, 100]),
)
FULL_DECK = set(Deck())
SEEDS = st.binary(min_size=32, max_size=32).map(bytes.hex)


def take(game, step):
    if isinstance(step, int):
        game.leave(step)
    else:
        game.play(step)


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(st.integers(2, 6), SEEDS, RULES, st.randoms(use_true_random=True))
def test_any_game_keeps_52_cards_offers_an_action_ends_and_replays(seats, seed, rules, rng):
    game, steps = CrazyEights(seats, seed, rules), []
    while not game.outcome():
        deal = game.deal
        held = [card for player in deal.players for card in player.hand]
        everything = [*held, *deal.draw_pile, *deal.discards]
        assert (len(everything), set(everything)) == (52, FULL_DECK)
        assert game.legal_actions()
        assert len(steps) < 100_000
        leaves = rng.random() < 0.003
        steps.append(rng.choice(deal.seated if leaves else game.legal_actions()))
        take(game, steps[-1])
        if rng.random() < 0.1:
            game = CrazyEights.from_snapshot(json.loads(json.dumps(game.snapshot())), seed)

    replay = CrazyEights(seats, seed, rules)
    for step in steps:
        take(replay, step)
    assert replay.snapshot() == game.snapshot() == json.loads(json.dumps(game.snapshot()))
    assert game.outcome().winners


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.integers(2, 6), SEEDS, RULES, st.randoms(use_true_random=True))
def test_hands_are_told_only_as_their_deal_ends_and_add_up_to_its_points(seats, seed, rules, rng):
    game = CrazyEights(seats, seed, rules)
    while not game.outcome():
        deal, scored = game.deal, len(game.score_sheet)
        if rng.random() < 0.003:
            step = game.leave(rng.choice(deal.seated))
        else:
            step = game.play(rng.choice(game.legal_actions()[:2]))
        told = seat_view.public_detail(step)
        assert ("hands_left" in told) == (len(game.score_sheet) > scored)
        if "hands_left" in told:
            hands, result = told["hands_left"], game.score_sheet[-1]
            lost = [hand["points"] for seat, hand in enumerate(hands) if seat not in result.winners]
            assert game.outcome() or game.deal is not deal
            assert [h["cards"] for h in hands] == [list(map(str, p.hand)) for p in deal.players]
            assert sum(lost) == max(result.points)
