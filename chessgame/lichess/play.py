from contextlib import suppress
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from club.base.refusals import Forbidden, Invalid, Throttled
from club.games import switches
from club.games.models import Channel, ChatLine, Game
from club.games.services import chat, offers, play
from club.server import lanes
from club.server.arrivals import arrival_of
from club.server.serving import served

from .base import OK, LichessCall, is_yes, read_fields
from .scope import check_family, own_game

LONGEST_LINE = 140


class PlayerCall(LichessCall):
    """A call on one of the caller's games. A subclass does its work in `perform`."""

    def perform(self, game: Game, argument: str) -> None:
        raise NotImplementedError

    def find(self, family: str, game_id: str) -> Game:
        check_family(family, self.user)
        return own_game(game_id, self.user)

    def post(self, request: Request, family: str, game_id: str, argument: str = "") -> Response:
        game = self.find(family, game_id)
        try:
            self.perform(game, argument)
        except Forbidden as refusal:
            # To these clients, 403 means that the token lacks a scope.
            raise Invalid(refusal.detail) from None
        return Response(OK)

    def their_offer(self, game: Game, type: str) -> int | None:
        theirs = (o for o in game.offers if game.seating[o["seat"]].user != self.user)
        return next((offer["id"] for offer in theirs if offer["type"] == type), None)


class Move(PlayerCall):
    @served(lanes.MOVES, arrives_for="game_id")
    def post(self, request: Request, family: str, game_id: str, argument: str = "") -> Response:
        return super().post(request, family, game_id, argument)

    def perform(self, game: Game, argument: str) -> None:
        arrival = arrival_of(self.request)
        if is_yes(self.request.query_params.get("offeringDraw")):
            offers.act_offering_draw(game.id, self.user, argument, Channel.API, arrival)
        else:
            play.act(game.id, self.user, argument, None, Channel.API, arrival)


class Abort(PlayerCall):
    def perform(self, game: Game, argument: str) -> None:
        play.abort(game.id, self.user, Channel.API)


class Resign(PlayerCall):
    def perform(self, game: Game, argument: str) -> None:
        play.resign(game.id, self.user, Channel.API)


class Offer(PlayerCall):
    type = ""

    def perform(self, game: Game, argument: str) -> None:
        if (offer_id := self.their_offer(game, self.type)) is not None:
            offers.answer(game.id, self.user, offer_id, is_yes(argument), Channel.API)
        elif is_yes(argument):
            offers.offer(game.id, self.user, self.type, Channel.API)


class Chat(PlayerCall):
    def get(self, request: Request, **route: Any) -> Response:
        game = self.find(**route)
        lines = game.chat.filter(room=ChatLine.Room.PLAYERS).select_related("author")
        shown = [] if switches.why_no_chat(self.user, game) else lines
        return Response([{"user": line.author.username, "text": line.text} for line in shown])

    def perform(self, game: Game, argument: str) -> None:
        fields = read_fields(self.body)
        words = " ".join(str(fields.get("text", "")).split())
        text = "".join(filter(str.isprintable, words))[:LONGEST_LINE].strip()
        # A refused greeting would make lichess-bot skip its first move.
        with suppress(Forbidden, Throttled):
            if text:
                chat.say(game.id, self.user, text, to_spectators=fields.get("room") == "spectator")
