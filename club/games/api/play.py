"""Acting in a game."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.schema import documented
from club.server import lanes
from club.server.arrivals import arrival_of
from club.server.serving import served

from ..pushes import view_for_mover
from ..services import hints, offers, play
from . import outputs
from .base import GameCall
from .inputs import ActionInput, OfferInput


@open_to_guests
class Actions(GameCall):
    @served(lanes.MOVES, arrives_for="game_id")
    @documented("act", "Make a move", outputs.A_CHANGE, sends=ActionInput)
    def post(self, request: Request, game_id: str) -> Response:
        sent = validate(ActionInput, request.data)
        action, version = sent["action"], sent.get("version")
        game = play.act(game_id, self.user, action, version, self.channel, arrival_of(request))
        return Response(view_for_mover(game, self.user))


@open_to_guests
class Step(GameCall):
    @documented("step", "Let the waiting computer take its turn", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.step(game_id, self.user))


@open_to_guests
class Hint(GameCall):
    @documented("hint", "Ask the computer what it would do in your place", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        """The hint comes in a later version of the view: wait for it with `?after=&wait=`."""
        return self.show(hints.ask(game_id, self.user, self.channel))


@open_to_guests
class Resign(GameCall):
    @documented("resign", "Resign", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.resign(game_id, self.user, self.channel))


@open_to_guests
class Abort(GameCall):
    @documented("abort", "Withdraw an invitation, or call off a new game", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(play.abort(game_id, self.user, self.channel))


@open_to_guests
class Offers(GameCall):
    @documented("offer", "Offer a draw or ask for a takeback", outputs.A_CHANGE, sends=OfferInput)
    def post(self, request: Request, game_id: str) -> Response:
        sent = validate(OfferInput, request.data)
        return self.show(offers.offer(game_id, self.user, sent["type"], self.channel))


@open_to_guests
class AcceptOffer(GameCall):
    @documented("accept_offer", "Accept an offer", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str, offer_id: int) -> Response:
        return self.show(offers.answer(game_id, self.user, offer_id, True, self.channel))


@open_to_guests
class DeclineOffer(GameCall):
    @documented("decline_offer", "Decline an offer, or withdraw your own", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str, offer_id: int) -> Response:
        return self.show(offers.answer(game_id, self.user, offer_id, False, self.channel))
