from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from club.api.inputs import Choice, Input
from club.base.wording import say

from .engine.options import RULES, new_game
from .engine.outcome import REASON_NAMES


class ChessOptions(Input):
    rules = Choice(list(RULES), default="standard")
    position = serializers.CharField(
        required=False,
        allow_null=True,
        allow_blank=True,
        trim_whitespace=False,
        max_length=1000,
        help_text="A FEN, or the nine-line board text.",
    )

    examples = {"A FEN": {"position": "4k3/8/8/8/8/8/8/R3K3 w"}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        """A position is stored as a FEN, however it was given."""
        usual = {"rules": attrs["rules"]}
        if not (attrs.get("position") or "").strip():
            return usual
        try:
            game = new_game(attrs)
        except ValueError as error:
            raise serializers.ValidationError({"position": say(error)}) from None
        if outcome := game.outcome():
            reason = say(REASON_NAMES[outcome.reason])
            problem = _("That game is over already: %(reason)s.") % {"reason": reason}
            raise serializers.ValidationError({"position": problem})
        return usual if game.fen() == new_game(usual).fen() else {**usual, "position": game.fen()}
