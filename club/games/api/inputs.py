"""What the game calls accept."""

from typing import Any

from rest_framework import serializers

from club.api.inputs import Choice, Input

from ..models import Status
from ..models.chat import LONGEST_LINE
from ..registry import GAME_TYPES
from ..services.offers import DRAW, TAKEBACK

LARGEST_COUNT = 2**31 - 1


class ClockInput(Input):
    initial = serializers.IntegerField(min_value=1, max_value=86_400, required=False)
    increment = serializers.IntegerField(min_value=0, max_value=3_600, required=False)
    days = serializers.IntegerField(min_value=1, max_value=30, required=False)

    def validate(self, attrs: dict[str, int]) -> dict[str, int]:
        if attrs.keys() == {"days"}:
            return attrs
        if "initial" not in attrs or "days" in attrs:
            raise serializers.ValidationError("Give initial and increment in seconds, or days.")
        return {"increment": 0, **attrs}


class PairingInput(Input):
    game = Choice(list(GAME_TYPES))
    clock = ClockInput(required=False, allow_null=True)
    rated = serializers.BooleanField(default=False)


class GameInput(PairingInput):
    seats = serializers.ListField(child=serializers.CharField(allow_null=True, max_length=60))
    options = serializers.DictField(required=False, allow_null=True)
    shuffle_seats = serializers.BooleanField(default=False)
    listed = serializers.BooleanField(default=True)


class ActionInput(Input):
    action = serializers.CharField(max_length=100)
    version = serializers.IntegerField(min_value=0, required=False, allow_null=True)


class OfferInput(Input):
    type = Choice([DRAW, TAKEBACK])


class ChatInput(Input):
    text = serializers.CharField(max_length=LONGEST_LINE)


class AfterQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, max_value=LARGEST_COUNT, default=0)


class SearchQuery(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, max_length=60)
    game = Choice(list(GAME_TYPES), required=False)
    status = Choice(Status.values, required=False)
    outcome = Choice(["won", "lost", "drawn"], required=False)
    before = serializers.CharField(required=False, max_length=8)
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "outcome" in attrs and "player" not in attrs:
            raise serializers.ValidationError({"outcome": "Also give the player whose it is."})
        return attrs
