import pytest

from cardgame.computer import classic


@pytest.mark.parametrize(
    ("hand", "top", "suit", "legal", "action"),
    [
        ("8C 2D 9H", "5H", "H", "", "9H"),
        ("8C 2D 5S", "5H", "H", "", "5S"),
        ("8C 2D 3D 4S", "5H", "H", "", "8C:D"),
        ("2D 3S", "5H", "H", "draw", "draw"),
        ("2D 3S", "5H", "H", "pass", "pass"),
        ("2H 3S", "8H", "S", "", "3S"),
        ("2H 8D", "8H", "S", "", "8D:H"),
    ],
)
def test_the_assignments_strategy(hand, top, suit, legal, action):
    state = {"hand": hand.split(), "top": top, "suit": suit, "penalty": 0}
    assert classic.choose({"state": state, "legal_actions": legal.split()}) == action
