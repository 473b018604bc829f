from argparse import Namespace

import pytest

from benchmarks.cards import play
from cardgame import seat_view
from cardgame.computer import CardComputer
from tests.cardgame.tables import stacked


def choices(game, actions):
    """What levels 2 and 3 would do after these actions."""
    history = []
    for action in actions.split():
        move = {"seat": game.turn, "type": "move", "action": action, **seat_view.facing(game)}
        history.append(move | seat_view.public_detail(game.play(action)))
    view = {
        "you": game.turn,
        "options": {"hand_size": 5, "specials": False},
        "legal_actions": game.legal_actions(),
        "state": seat_view.state_for(game, game.turn),
    }
    return [CardComputer().choose(level, view, history, 0) for level in (2, 3)]


def test_they_lead_the_suit_in_which_the_opponent_had_to_draw():
    game = stacked("2H 9C 3H 4C 5C", "JS QS KD TD AC", top="7H", pile="9H")
    assert choices(game, "2H draw 9H") == ["3H", "3H"]


def test_level_3_spends_an_eight_to_stop_a_player_who_is_going_out():
    game = stacked("8C 2S 3S 4S 5S", "9S TS JS QS KS", top="7S", pile="2H 3H 6S")
    level_2, level_3 = choices(game, "draw draw draw 2S 9S 3S TS 4S JS 5S QS")
    assert (level_2, level_3[:2]) == ("6S", "8C")


def test_level_3_draws_by_choice_for_a_card_that_stops_them():
    game = stacked("2H 2S 3S 4S 5S", "9S TS JS QS KS", top="7H", pile="2C 3C 4C AC 6S")
    # The opponent had to draw on hearts, so a heart or an eight would stop them.
    assert choices(game, "2H draw 2C 2S 9S 3S TS 4S JS draw draw draw draw 5S QS") == ["6S", "draw"]


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"specials": True, "hand_size": 7},
        {"draw_limit": 1, "specials": True},
        {"draw_limit": 3, "target_score": 200},
    ],
    ids=str,
)
def test_every_level_plays_whole_games_under_any_rules(seats, rules):
    for levels in ([3, 1], [2, 3], [3, 3]):
        options = Namespace(levels=levels, seats=seats, rules=rules, seed=0)
        _, decisions = play(options, seats)
        assert decisions
