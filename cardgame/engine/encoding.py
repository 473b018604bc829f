"""A view and an action as numbers, for bots that learn."""

from collections.abc import Mapping
from typing import Any

from .action import DRAW, PASS
from .card import SUITS
from .deck import CARDS
from .sampling import Tracker

_EIGHTS = [f"8{suit}:{named}" for suit in SUITS for named in SUITS]
ACTIONS = (*(code for code in CARDS if code[0] != "8"), *_EIGHTS, DRAW, PASS)
SHAPE = (3 * len(CARDS) + len(SUITS) + 7,)


def encode(view: Mapping[str, Any]) -> list[int]:
    """Which cards are in the hand, on top and in the discard pile; the suit; and seven counts."""
    state, you = view["state"], view["you"]
    places = (state["hand"], [state["top"]], Tracker(view).discards)
    sizes, scores, other = state["hand_sizes"], state["scores"], (you + 1) % len(state["scores"])
    return [
        *(int(code in place) for place in places for code in CARDS),
        *(int(suit == state["suit"]) for suit in SUITS),
        *(sizes[you], sizes[other], state["draw_pile"], state["penalty"], state["draws"]),
        *(scores[you], scores[other]),
    ]
