"""Ruling on a game."""

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import Input, validate
from club.api.schema import documented

from ..models.seat import MOST_SEATS
from ..selectors import find_game
from ..services import rulings
from . import outputs
from .base import GameCall


class RulingInput(Input):
    winners = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=MOST_SEATS - 1),
        max_length=1,
        allow_null=True,
        help_text="The winner's seat. An empty list is a draw, and null calls the game off.",
    )
    reason = serializers.CharField(max_length=200, help_text="The players read it.")
    if_playing = serializers.BooleanField(
        default=False, help_text="Refuse if the game has ended meanwhile."
    )

    examples = {"A win": {"winners": [0], "reason": "The lesson is over, and White is a queen up."}}


class Ruling(GameCall):
    @documented(
        "rule", "End a game, call it off or correct its result", outputs.A_CHANGE, sends=RulingInput
    )
    def post(self, request: Request, game_id: str) -> Response:
        """For organisers, and for teachers in their classes' games."""
        rulings.require_authority(self.user, find_game(game_id))
        return self.show(rulings.decide(game_id, self.user, **validate(RulingInput, request.data)))
