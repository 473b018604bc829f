"""A challenge is a waiting game, so the two share their id."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.models import User
from club.base.refusals import Forbidden, Invalid, NotFound
from club.games import policy, selectors
from club.games.models import Channel, Game, Status
from club.games.playable import Json
from club.games.services import play, seats, tables
from club.server.addresses import site_of

from ..models import HostedChess
from . import shapes
from .base import OK, LichessCall, read_fields
from .inputs import DECLINE_REASONS, read_level, read_terms
from .scope import find_standard, only_standard


def is_for_the_computer(name: str, fields: Json) -> bool:
    """Someone may be called Ai, and is challenged by leaving out the level."""
    return name == "ai" and ("level" in fields or User.objects.named(name) is None)


def send_challenge(user: User, opponent: str, fields: Json) -> Game:
    terms = read_terms(fields)
    color = terms.pop("color")
    names = [opponent, user.username] if color == "black" else [user.username, opponent]
    try:
        return tables.create(
            user, HostedChess.slug, names, shuffle_seats=color == "random", **terms
        )
    except Forbidden as refusal:
        raise Invalid(refusal.detail) from None


class ChallengeCall(LichessCall):
    def find(self, game_id: str) -> Game:
        game = find_standard(game_id)
        if game.is_over or game.seat_of(self.user) is None:
            raise NotFound("You have no such challenge.")
        return game


class Challenges(LichessCall):
    def get(self, request: Request) -> Response:
        own = selectors.live_games_of(self.user).filter(status=Status.WAITING, host=self.user)
        lists = {"in": selectors.invitations_of(self.user), "out": own}
        return Response(
            {
                direction: [
                    shapes.challenge(game, self.user, site_of(request))
                    for game in only_standard(games)
                    if shapes.is_challenge(game)
                ]
                for direction, games in lists.items()
            }
        )


class Create(LichessCall):
    def post(self, request: Request, name: str) -> Response:
        fields = read_fields(self.body)
        if is_for_the_computer(name, fields):
            game = send_challenge(self.user, f"computer:{read_level(fields)}", fields)
            return Response(shapes.computer_game(game, self.user), 201)
        game = send_challenge(self.user, name, fields)
        return Response(shapes.challenge(game, self.user, site_of(request)))


class Accept(ChallengeCall):
    def post(self, request: Request, game_id: str) -> Response:
        seats.join(self.find(game_id).id, self.user)
        return Response(OK)


class Decline(ChallengeCall):
    def post(self, request: Request, game_id: str) -> Response:
        if not self.find(game_id).is_waiting:
            raise NotFound("That challenge has been accepted.")
        key = str(read_fields(self.body).get("reason")).lower()
        reason = DECLINE_REASONS.get(key, DECLINE_REASONS["generic"])
        seats.decline(game_id, self.user, Channel.API, reason)
        return Response(OK)


class Cancel(ChallengeCall):
    def post(self, request: Request, game_id: str) -> Response:
        game = find_standard(game_id)
        # BotLi hangs up on its challenge, which withdraws it, and then cancels it too.
        if game.reason == "withdrawn" and game.host_id == self.user.pk:
            return Response(OK)
        if not policy.may_abort(self.find(game_id)):
            raise NotFound("That challenge has become a game.")
        play.abort(game_id, self.user, Channel.API)
        return Response(OK)
