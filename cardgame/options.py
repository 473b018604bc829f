from django.utils.translation import gettext_lazy
from rest_framework import serializers

from club.api.inputs import Input

from .engine.house_rules import DRAW_LIMITS, HAND_SIZES


class CardOptions(Input):
    hand_size = serializers.ChoiceField(
        HAND_SIZES, default=5, error_messages={"invalid_choice": gettext_lazy("Choose 5 or 7.")}
    )
    draw_limit = serializers.ChoiceField(
        DRAW_LIMITS,
        default=None,
        allow_null=True,
        error_messages={"invalid_choice": gettext_lazy("Choose 1, 3 or null.")},
    )
    specials = serializers.BooleanField(default=False)
    target_score = serializers.IntegerField(
        min_value=1, max_value=1000, default=None, allow_null=True
    )
    step_computer = serializers.BooleanField(default=False)
