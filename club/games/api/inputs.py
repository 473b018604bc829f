"""What the game calls accept."""

import math
from typing import Any, ClassVar

from django.utils.translation import gettext as _
from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from club.api.inputs import Choice, Input

from ..models import Game, Status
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
            raise serializers.ValidationError(_("Give initial and increment in seconds, or days."))
        return {"increment": 0, **attrs}


class PairingInput(Input):
    game = Choice(list(GAME_TYPES))
    clock = ClockInput(required=False, allow_null=True)
    rated = serializers.BooleanField(default=False)

    examples = {slug: {"game": slug, "clock": {"initial": 300}} for slug in GAME_TYPES}


class GameInput(PairingInput):
    seats = serializers.ListField(
        child=serializers.CharField(allow_null=True, max_length=60),
        help_text="In playing order: a name, `computer:LEVEL`, `computer:auto`, or null for any.",
    )
    options = serializers.DictField(required=False, allow_null=True)
    time_odds = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=86_400),
        required=False,
        allow_null=True,
        help_text="For each of `seats`, its seconds in place of `clock.initial`.",
    )
    shuffle_seats = serializers.BooleanField(default=False)
    listed = serializers.BooleanField(default=True, help_text="Show open seats in the lobby.")


def name_for(model: type[Game], suffix: str) -> str:
    return model.slug.title().replace("-", "") + suffix


def _game_input_for(model: type[Game]) -> Any:
    own = {"game": Choice([model.slug]), "options": model.options_input(required=False)}
    return type(name_for(model, "Game"), (GameInput,), own)


# For the schema only: the service checks the options, as every caller needs that.
AnyGameInput: Any = PolymorphicProxySerializer(
    "NewGame", {slug: _game_input_for(model) for slug, model in GAME_TYPES.items()}, "game"
)
AnyGameInput.examples = {
    slug: {"game": slug, "seats": ["ana", "computer:1"]} for slug in GAME_TYPES
}


class DeclineInput(Input):
    reason = serializers.CharField(max_length=200, allow_blank=True, default="")

    examples = {"With a reason": {"reason": "I only play with a clock."}}


class VersionInput(Input):
    version = serializers.IntegerField(
        min_value=0,
        required=False,
        allow_null=True,
        help_text="The version that you saw. With it, a repeat cannot hit another seat.",
    )
    examples: ClassVar[dict[str, Any]] = {"As seen": {"version": 3}}


class SeatInput(VersionInput):
    player = serializers.CharField(
        allow_null=True, max_length=60, help_text="A name, `computer:LEVEL`, or null for anyone."
    )
    examples = {"Someone else": {"player": "cai"}, "Anyone": {"player": None}}


class ActionInput(Input):
    action = serializers.CharField(max_length=100)
    version = serializers.IntegerField(
        min_value=0,
        required=False,
        allow_null=True,
        help_text="The version that you saw. It makes a retry safe.",
    )

    examples = {"A move": {"action": "e2e4", "version": 7}, "An eight": {"action": "8C:H"}}


class OfferInput(Input):
    type = Choice([DRAW, TAKEBACK])

    examples = {"A draw": {"type": DRAW}}


class ChatInput(Input):
    text = serializers.CharField(max_length=LONGEST_LINE)

    examples = {"A line": {"text": "Good luck!"}}


class AfterQuery(serializers.Serializer[Any]):
    after = serializers.IntegerField(min_value=0, max_value=LARGEST_COUNT, default=0)


class WaitQuery(serializers.Serializer[Any]):
    wait = serializers.FloatField(min_value=0, default=0, help_text="Seconds. Over 30 is 30.")

    def validate_wait(self, seconds: float) -> float:
        if math.isnan(seconds):
            raise serializers.ValidationError(_("Give a number of seconds."))
        return seconds


class ViewQuery(WaitQuery):
    after = serializers.IntegerField(required=False, help_text="Wait for a later version.")


class TurnsQuery(WaitQuery):
    invitations = serializers.BooleanField(default=False, help_text="Also list and wake for them.")


class SearchQuery(serializers.Serializer[Any]):
    player = serializers.CharField(required=False, max_length=60)
    game = Choice(list(GAME_TYPES), required=False)
    status = Choice(Status.values, required=False)
    outcome = Choice(["won", "lost", "drawn"], required=False)
    tournament = serializers.CharField(required=False, max_length=8)
    imported = serializers.BooleanField(default=False, help_text="The caller's imported games.")
    before = serializers.CharField(required=False, max_length=8)
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "outcome" in attrs and "player" not in attrs:
            raise serializers.ValidationError({"outcome": _("Also give the player whose it is.")})
        return attrs
