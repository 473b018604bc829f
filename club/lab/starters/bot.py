"""A Parlour bot for either game. Change `choose`, and measure it:

parlour duel bot.py computer:1 --game crazy-eights
"""

import random
from typing import Any


def choose(view: dict[str, Any]) -> str:
    """Return one of view["legal_actions"].

    view["state"] is the position: `fen` for chess; `hand`, `top` and `suit` for cards.
    view["moves"] is all that has been played.
    """
    actions: list[str] = view["legal_actions"]
    # Your ideas go here. This plays at random, and draws a card only when it must.
    plays = [action for action in actions if action not in ("draw", "pass")]
    return random.choice(plays or actions)
