from collections.abc import Mapping
from typing import Any

from rest_framework import serializers

from club.api.inputs import Input

from .engine.house_rules import DRAW_LIMITS, HAND_SIZES


class CardOptions(Input):
    hand_size = serializers.ChoiceField(
        HAND_SIZES, default=5, error_messages={"invalid_choice": "Choose 5 or 7."}
    )
    draw_limit = serializers.ChoiceField(
        DRAW_LIMITS,
        default=None,
        allow_null=True,
        error_messages={"invalid_choice": "Choose 1, 3 or null."},
    )
    specials = serializers.BooleanField(default=False)
    target_score = serializers.IntegerField(
        min_value=1, max_value=1000, default=None, allow_null=True
    )
    step_computer = serializers.BooleanField(default=False)


def describe(options: Mapping[str, Any]) -> list[str]:
    """The house rules in force, in plain words."""
    limit = options["draw_limit"]
    rules = {
        "Everyone is dealt seven cards.": options["hand_size"] == 7,
        f"Draw at most {'one card' if limit == 1 else 'three cards'} in a turn; "
        "then you may pass.": limit,
        "A two makes the next player draw two and miss a turn, unless they add a two. "
        "A queen skips the next player. An ace reverses the order of play.": options["specials"],
        "The winner of a deal scores the cards left in the other hands. "
        f"The first to {options['target_score']} points wins.": options["target_score"],
        "A computer takes its turn only when you press Play.": options["step_computer"],
    }
    return [sentence for sentence, applies in rules.items() if applies]
