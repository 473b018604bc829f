from hashlib import sha256

import pytest

from cardgame.engine import CrazyEights, HouseRules, IllegalActionError
from tests.cardgame.tables import ZEROS, cards, codes, play, stacked

ANA, BEN, CAI = "2H 8C QH AH 5D", "2S 3H 4D 8S KC", "2D 6H 7C 9D JS"


def test_the_published_deal():
    game = CrazyEights(2, ZEROS)
    assert (codes(game.hand(0)), codes(game.hand(1))) == ("7S 8C AC JH TD", "KS 6D QC 5S 7H")
    assert (str(game.deal.top), game.turn) == ("9S", 0)
    assert game.commitment == sha256(ZEROS.encode()).hexdigest()


def test_suit_rank_eights_and_drawing_are_legal():
    assert " ".join(stacked(ANA, BEN, top="5H").legal_actions()) == (
        "2H 8C:S 8C:H 8C:D 8C:C QH AH 5D draw"
    )


def test_an_eight_face_up_counts_as_its_own_suit():
    actions = stacked(ANA, BEN, top="8D").legal_actions()
    assert [action for action in actions if action[0] != "8"] == ["5D", "draw"]


def test_after_an_eight_only_the_named_suit_or_an_eight_follows():
    game = stacked(ANA, BEN, top="5H")
    game.play("8c:d")
    assert {action[:2] for action in game.legal_actions()} == {"4D", "8S", "dr"}


@pytest.mark.parametrize(
    ("action", "why"),
    [
        ("5D", "five of diamonds does not fit: play hearts, any nine or an eight"),
        ("3H", "do not hold"),
        ("8C", "names a suit"),
        ("8C:", "names a suit"),
        ("8C:SH", "names a suit"),
        ("2H:S", "Only an eight"),
        ("pass", "while you can draw"),
        ("snap", "not an action"),
    ],
)
def test_a_wrong_action_says_why_and_changes_nothing(action, why):
    game = stacked(ANA, BEN, top="9H")
    before = game.snapshot()
    with pytest.raises(IllegalActionError, match=why):
        game.play(action)
    assert game.snapshot() == before


def test_the_named_suit_outlasts_a_reshuffle():
    game = stacked(ANA, BEN, top="5H")
    play(game, "2H 3H 8C:H" + " draw" * 41)
    step = game.play("draw")
    assert step.reshuffled
    expected = sorted(["5H", "2H", "3H"], key=lambda c: sha256(f"{ZEROS}:1:{c}".encode()).digest())
    assert codes([*step.drawn, *game.deal.draw_pile]).split() == expected
    assert (str(game.deal.top), game.deal.suit) == ("8C", "H")


def test_the_turn_can_end_when_the_last_card_drawn_does_not_fit():
    game = stacked("8S 8H 8D 8C 2H", "3S 4S 5S 6S 7S", top="KH")
    play(game, "draw " * 41 + "2H draw")
    assert game.legal_actions() == ["KH"]
    game = stacked("8S 8H 8D 8C 2H", "3S 4S 5S 6S 7S", top="KH")
    play(game, "draw " * 41 + "8S:D draw")
    assert game.legal_actions() == ["pass"]
    game.play("pass")
    assert (game.turn, len(game.hand(0)) + len(game.hand(1)) + 1) == (0, 52)


def test_the_first_empty_hand_wins():
    game = stacked("2H 4H 6H 9H 8C", "3H 5H 7H TH KS", top="AH")
    play(game, "2H 3H 4H 5H 6H 7H 9H TH 8C:S")
    assert (game.outcome(), game.legal_actions()) == (((0,), "empty_hand"), [])


def test_the_turn_cap_ends_players_who_pass_cards_round_for_ever():
    game, turns = CrazyEights(2, ZEROS), 0
    while not game.outcome():
        actions = game.legal_actions()
        turns += game.play("draw" if "draw" in actions else actions[0]).ends_turn
    points = [sum(card.points for card in game.hand(seat)) for seat in (0, 1)]
    assert (turns, game.outcome()) == (1000, ((points.index(min(points)),), "blocked"))


def test_a_blocked_deal_is_shared_on_a_tie():
    game = stacked("2H 3S 4S 5S 6S", "3D 4D 5D 2D 4C", top="KH")
    game.deal.turns = 999
    game.play("2H")
    assert game.outcome() == ((0, 1), "blocked")


def test_at_the_draw_limit_a_player_may_pass_and_nothing_is_blocked():
    game = stacked(ANA, BEN, top="5H", draw_limit=1)
    game.play("draw")
    assert {"pass", "draw"} & set(game.legal_actions()) == {"pass"}
    play(game, "pass draw pass")
    assert game.outcome() is None


def test_everyone_passing_with_nothing_to_draw_blocks_the_deal():
    game = stacked("8S 8H 8D 8C 2H", "3S 4S 5S 6S 7S", top="KH", draw_limit=1)
    while len(game.deal.draw_pile) > 1:
        game.deal.players[0].add(game.deal.draw_pile.deal())
    play(game, "draw pass pass")
    assert game.outcome() == ((1,), "blocked")


def test_twos_stack_and_one_draw_takes_the_whole_penalty():
    game = stacked(ANA, BEN, CAI, top="5H", specials=True)
    game.play("2H")
    assert game.legal_actions() == ["2S", "draw"]
    step = play(game, "2S draw")
    assert (len(step.drawn), step.ends_turn, game.turn, game.deal.penalty) == (4, True, 0, 0)


@pytest.mark.parametrize(
    ("hands", "card", "turn"),
    [
        ((ANA, BEN, CAI), "QH", 2),
        ((ANA, BEN), "QH", 0),
        ((ANA, BEN, CAI), "AH", 2),
        ((ANA, BEN), "AH", 1),
    ],
)
def test_a_queen_skips_and_an_ace_reverses(hands, card, turn):
    game = stacked(*hands, top="5H", specials=True)
    game.play(card)
    assert game.turn == turn


def test_the_first_card_face_up_has_no_effect():
    assert "8C:S" in stacked(ANA, BEN, top="2C", specials=True).legal_actions()


def test_a_target_score_deals_again_with_the_next_lead_and_no_named_suit():
    game = stacked("2H 4H 6H 9H 8C", "3H 5H 7H TH KS", top="AH", target_score=50)
    step = play(game, "2H 3H 4H 5H 6H 7H 9H TH 8C:D")
    assert step.deal_result == ((0,), "empty_hand", (10, 0))
    assert (game.outcome(), game.scores, game.turn) == (None, [10, 0], 1)
    assert game.deal.suit == game.deal.top.suit
    assert [len(game.hand(seat)) for seat in (0, 1)] == [5, 5]


def test_a_leavers_hand_goes_under_the_pile_and_the_last_player_wins():
    game = stacked(ANA, BEN, CAI, top="5H", pile="KD")
    game.play("draw")
    game.leave(0)
    assert list(game.deal.draw_pile)[-6:] == cards(f"{ANA} KD")
    assert (game.turn, game.hand(0), game.outcome()) == (1, [], None)
    game.leave(2, "timeout")
    assert game.outcome() == ((1,), "timeout")


@pytest.mark.parametrize("rules", [{"hand_size": 6}, {"draw_limit": 2}, {"target_score": 0}])
def test_unknown_house_rules_are_refused(rules):
    with pytest.raises(ValueError, match=next(iter(rules))):
        HouseRules(**rules)
