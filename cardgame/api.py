from django.http import HttpResponse, JsonResponse
from rest_framework import serializers as s
from rest_framework.request import Request

from club.accounts.calls import AccountCall
from club.accounts.guests import open_to_guests
from club.api.schema import Output, answer, documented
from club.server import lanes
from club.server.serving import served

from . import reviews


class OtherChoice(Output):
    number = s.IntegerField(help_text="Of your move.")
    deal = s.IntegerField()
    hand = s.ListField(child=s.CharField())
    top = s.CharField()
    suit = s.CharField()
    played = s.CharField()
    better = s.CharField(help_text="What level 3 would have done.")
    risk = s.FloatField(allow_null=True, help_text="That the next player could follow your card.")
    better_risk = s.FloatField(allow_null=True)
    why = s.ChoiceField(["stop", "play", "keep_eight", "harder", "close"])


class SecondOpinion(Output):
    choices = s.IntegerField(help_text="The turns at which you had a choice.")
    turns = OtherChoice(many=True)

    examples = {"It agrees": {"choices": 6, "turns": []}}


@open_to_guests
class SecondOpinionCall(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "second_opinion",
        "After a card game: where the best computer would have played otherwise in your seat",
        {200: answer(SecondOpinion)},
    )
    def get(self, request: Request, game_id: str) -> HttpResponse:
        return reviews.answer(request._request, reviews.ask(game_id, self.user), JsonResponse)
