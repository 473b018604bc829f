"""Acting in a game."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate

from ..services import offers, play
from .base import GameCall
from .inputs import ActionInput, OfferInput


class Actions(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        sent = validate(ActionInput, request.data)
        game = play.act(game_id, self.user, sent["action"], sent.get("version"), self.channel)
        return self.show(game)


class Step(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.step(game_id, self.user))


class Resign(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.resign(game_id, self.user, self.channel))


class Abort(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.abort(game_id, self.user, self.channel))


class Offers(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        sent = validate(OfferInput, request.data)
        return self.show(offers.offer(game_id, self.user, sent["type"], self.channel))


class AcceptOffer(GameCall):
    def post(self, request: Request, game_id: str, offer_id: int) -> Response:
        return self.show(offers.answer(game_id, self.user, offer_id, True, self.channel))


class DeclineOffer(GameCall):
    def post(self, request: Request, game_id: str, offer_id: int) -> Response:
        return self.show(offers.answer(game_id, self.user, offer_id, False, self.channel))
