from typing import Any

from rest_framework import serializers

from club.api.schema import Output, numbers

from .engine import SUITS


def _card(**options: Any) -> serializers.RegexField:
    return serializers.RegexField(r"^[A2-9TJQK][SHDC]$", **options)


class DealScore(Output):
    winners = numbers("Seats.")
    reason = serializers.ChoiceField(["empty_hand", "blocked"])
    points = numbers("What each seat collected.")


class HandLeft(Output):
    cards = serializers.ListField(child=_card())
    points = serializers.IntegerField(help_text="What these cards count.")


class CardState(Output):
    hand = serializers.ListField(child=_card(), allow_null=True, help_text="Null for a spectator.")
    hand_sizes = numbers("By seat.")
    top = _card(allow_null=True, help_text="Null until everyone has joined.")
    suit = serializers.ChoiceField(list(SUITS), allow_null=True, help_text="The suit to follow.")
    draw_pile = serializers.IntegerField()
    discard_pile = serializers.IntegerField(help_text="The top card included.")
    direction = serializers.IntegerField(help_text="1, or -1 after an ace has reversed play.")
    penalty = serializers.IntegerField(help_text="Cards that the seat to act owes for twos.")
    draws = serializers.IntegerField(help_text="Draws so far in this turn.")
    scores = numbers("By seat.")
    score_sheet = DealScore(many=True)
    commitment = serializers.CharField(help_text="The SHA-256 digest of the seed.")
    seed = serializers.CharField(allow_null=True, help_text="Null until the game is over.")
    hands = serializers.ListField(
        child=serializers.ListField(child=_card()),
        allow_null=True,
        help_text="Null until the game is over.",
    )


class CardDetail(Output):
    top = _card(required=False, help_text="Cards: the top card before this move.")
    suit = serializers.ChoiceField(
        list(SUITS), required=False, help_text="The suit then to follow."
    )
    penalty = serializers.IntegerField(required=False, help_text="The cards then owed for twos.")
    count = serializers.IntegerField(required=False, help_text="Cards: how many were drawn.")
    cards = serializers.ListField(
        child=_card(), required=False, help_text="Cards: those drawn, if the caller may know."
    )
    reshuffled = serializers.BooleanField(required=False)
    skipped = serializers.IntegerField(required=False, help_text="Cards: the seat a queen skipped.")
    reversed = serializers.BooleanField(required=False)
    deal_result = DealScore(required=False)
    hands_left = HandLeft(
        many=True,
        required=False,
        help_text="With `deal_result`, by seat: the hands as that deal ended. 0.1 stored none.",
    )
