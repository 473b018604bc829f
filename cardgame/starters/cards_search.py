"""A Crazy Eights bot that guesses the hidden cards, and plays each choice out. Measure it:

parlour duel cards_search.py computer:1 --game crazy-eights --games 200
"""

import random
from typing import Any

from cardgame.engine import CrazyEights

# It counts actions and not seconds, so that it plays the same on every machine.
ACTIONS_TO_TRY = 8000


def sensible(actions: list[str]) -> list[str]:
    """Keep eights for last, and draw only when nothing fits."""
    plays = [action for action in actions if action not in ("draw", "pass")]
    return [action for action in plays if action[0] != "8"] or plays or actions


def quick_choice(game: CrazyEights) -> str:
    """How both players go on in a trial: to the suit of which they hold most."""
    actions = sensible(game.legal_actions())
    if len(actions) == 1:
        return actions[0]
    suits = [card.suit for card in game.hand(game.turn) if card.rank != "8"]
    return max(actions, key=lambda action: suits.count(action[-1]))


def choose(view: dict[str, Any]) -> str:
    wins = dict.fromkeys(sensible(view["legal_actions"]), 0)
    tried = 0
    while len(wins) > 1 and tried < ACTIONS_TO_TRY:
        # Every choice meets the same guess, so that luck is the same for all.
        guess = CrazyEights.sample(view, random)
        # Guessing reads all the moves so far, which takes its time in a long game.
        tried += len(view["moves"]) // 4
        for action in wins:
            game = guess.copy()
            step = game.push(action)
            tried += 1
            while step.deal_result is None:
                step = game.push(quick_choice(game))
                tried += 1
            wins[action] += view["you"] in step.deal_result.winners
    return max(wins, key=lambda action: wins[action])
