"""Challenges and seeks, in Parlour's terms."""

from typing import Any

from django.utils.translation import gettext_noop
from rest_framework import serializers

from club.api.inputs import Choice, validate
from club.base.refusals import Invalid
from club.games.api.inputs import ClockInput
from club.games.playable import Json
from club.games.wording import stock_note

DECLINE_REASONS = {
    "generic": stock_note(gettext_noop("I am not taking challenges at the moment.")),
    "later": stock_note(gettext_noop("Please ask me again later.")),
    "toofast": stock_note(gettext_noop("That clock is too fast for me.")),
    "tooslow": stock_note(gettext_noop("That clock is too slow for me.")),
    "timecontrol": stock_note(gettext_noop("I do not play with that time control.")),
    "rated": stock_note(gettext_noop("Please send me a rated challenge.")),
    "casual": stock_note(gettext_noop("Please send me a casual challenge.")),
    "standard": stock_note(gettext_noop("I only play from the usual position.")),
    "variant": stock_note(gettext_noop("I do not play that variant.")),
    "nobot": stock_note(gettext_noop("I do not play bots.")),
    "onlybot": stock_note(gettext_noop("I only play bots.")),
}


class Terms(serializers.Serializer[Any]):
    rated = serializers.BooleanField(default=False)
    variant = Choice(["standard", "fromPosition"], default="standard")
    color = Choice(["white", "black", "random"], default="random")
    fen = serializers.CharField(required=False)
    days = serializers.IntegerField(required=False)
    limit = serializers.IntegerField(min_value=0, required=False)
    minutes = serializers.DecimalField(None, None, min_value=0, max_value=1440, required=False)
    increment = serializers.IntegerField(default=0)


class Strength(serializers.Serializer[Any]):
    level = serializers.IntegerField(min_value=1, max_value=8)


def read_level(fields: Json) -> int:
    return int(validate(Strength, fields)["level"])


def read_terms(fields: Json) -> Json:
    """`rated`, `color`, `clock` and `options`."""
    renamed = {"clock.limit": "limit", "clock.increment": "increment", "time": "minutes"}
    terms = validate(Terms, {renamed.get(name, name): value for name, value in fields.items()})
    limit = round(terms["minutes"] * 60) if "minutes" in terms else terms.get("limit")
    clock = None
    if limit is not None:
        if not limit and not terms["increment"]:
            raise Invalid("A clock needs some time or some increment.")
        # On Lichess, a clock that starts at nothing starts at its increment.
        clock = {"initial": limit or terms["increment"], "increment": terms["increment"]}
    elif "days" in terms:
        clock = {"days": terms["days"]}
    return {
        "rated": terms["rated"],
        "color": terms["color"],
        "clock": clock and validate(ClockInput, clock, "clock"),
        "options": {"position": terms.get("fen")},
    }
