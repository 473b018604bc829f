import random
from collections import Counter
from dataclasses import asdict

import pytest

from cardgame import seat_view
from cardgame.engine import ACTIONS, CrazyEights, Deck, HouseRules

RULES = [
    HouseRules(),
    HouseRules(hand_size=7, specials=True, draw_limit=3, target_score=150),
    HouseRules(specials=True, draw_limit=1),
]


def views(seats, rules, seed, leaving=0):
    """A game of much drawing, and at each step the view of the seat to act."""
    game, rng, log = CrazyEights(seats, str(seed), rules), random.Random(seed), []
    while not game.outcome() and len(log) < 250:
        you, faced = game.turn, seat_view.facing(game)
        moves = [played.entry(seat, may_know=seat == you, type=kind) for played, seat, kind in log]
        state = seat_view.state_for(game, you)
        yield (
            game,
            {"options": asdict(rules), "you": you, "turn": you, "state": state, "moves": moves},
        )
        if rng.random() < leaving:
            leaver = rng.choice(game.deal.seated)
            log.append((seat_view.played(game.leave(leaver), faced), leaver, "departure"))
        else:
            log.append(
                (seat_view.played(game.play(rng.choice(game.legal_actions())), faced), you, "move")
            )


def public(game, you):
    snapshot = game.snapshot()
    snapshot["deal"] |= {"hands": None, "draw_pile": None}
    return snapshot, seat_view.state_for(game, you) | {"commitment": None}, game.legal_actions()


def every_card(game):
    hands = [card for player in game.deal.players for card in player.hand]
    return Counter([*hands, *game.deal.draw_pile, *game.deal.discards])


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_sample_differs_from_the_game_only_in_what_is_hidden(seats, rules):
    for game, view in views(seats, rules, seats, leaving=0.01):
        sample = CrazyEights.sample(view, random.Random(1))
        assert public(sample, view["you"]) == public(game, view["you"])
        assert every_card(sample) == Counter(Deck())
        assert set(sample.legal_actions()) <= set(ACTIONS)


def test_the_randomness_decides_and_every_unseen_card_is_as_likely():
    _game, view = next(views(2, HouseRules(), 1))
    one, same = (CrazyEights.sample(view, random.Random(1)) for _ in range(2))
    assert (one.snapshot(), one.seed) == (same.snapshot(), same.seed)
    rng = random.Random(1)
    held = Counter(card for _ in range(2300) for card in CrazyEights.sample(view, rng).hand(1))
    assert len(held) == 46
    assert 190 < min(held.values()) <= max(held.values()) < 310


def test_when_the_pile_is_first_turned_the_other_hand_is_known():
    game, view = next(
        (game, view)
        for seed in range(50)
        for game, view in views(2, HouseRules(), seed)
        if view["moves"] and view["moves"][-1].get("reshuffled") and len(game.deal.draw_pile) > 5
    )
    other = 1 - view["you"]
    assert set(CrazyEights.sample(view, random).hand(other)) == set(game.hand(other))


def test_a_copy_plays_on_alike_and_leaves_the_game_alone():
    game = CrazyEights(3, "seed", RULES[1])
    before, twin = game.snapshot(), game.copy()
    for each in (twin, game):
        assert game.snapshot() == before
        while not each.outcome():
            each.play(each.legal_actions()[0])
    assert twin.snapshot() == game.snapshot()
