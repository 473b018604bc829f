"""Finding, making and joining games."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from club.accounts.api import account
from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.live.presence import is_online
from club.server import lanes
from club.server.serving import served

from .. import gate, opponents, selectors
from ..services import matchmaking, seats, stand_ins, tables
from . import outputs
from .base import GameCall
from .inputs import (
    AnyGameInput,
    DeclineInput,
    GameInput,
    PairingInput,
    SearchQuery,
    SeatInput,
    VersionInput,
)


class Games(GameCall):
    @documented(
        "list_games",
        "List games, newest first",
        {200: answer(outputs.GamePage)},
        query=[SearchQuery],
    )
    def get(self, request: Request) -> Response:
        query = validate(SearchQuery, request.query_params)
        games, last = selectors.page_of_games(self.user, **query)
        url = request.build_absolute_uri()
        return Response(
            {
                "results": gate.list_for(games, self.user),
                "next": replace_query_param(url, "before", last) if last else None,
            }
        )

    @documented("create_game", "Create a game", {201: answer(outputs.View)}, sends=AnyGameInput)
    def post(self, request: Request) -> Response:
        return self.show(tables.create(self.user, **validate(GameInput, request.data)), 201)


@open_to_guests
class Join(GameCall):
    @documented("join", "Take your invited seat, or an open one", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(seats.join(game_id, self.user))


@open_to_guests
class Decline(GameCall):
    @documented("decline", "Refuse an invitation", outputs.A_CHANGE, sends=DeclineInput)
    def post(self, request: Request, game_id: str) -> Response:
        reason = validate(DeclineInput, request.data)["reason"]
        return self.show(seats.decline(game_id, self.user, self.channel, reason))


@open_to_guests
class Leave(GameCall):
    @documented("leave", "Get up from a table that waits", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(seats.leave(game_id, self.user))


class Refill(GameCall):
    @documented(
        "refill", "As host, fill a declined or open seat", outputs.A_CHANGE, sends=SeatInput
    )
    def post(self, request: Request, game_id: str, seat: int) -> Response:
        sent = validate(SeatInput, request.data)
        return self.show(
            seats.refill(game_id, self.user, seat, sent["player"], sent.get("version"))
        )


@open_to_guests
class RemoveSeat(GameCall):
    @documented(
        "remove_seat", "As host, go on without such a seat", outputs.A_CHANGE, sends=VersionInput
    )
    def post(self, request: Request, game_id: str, seat: int) -> Response:
        version = validate(VersionInput, request.data).get("version")
        return self.show(seats.remove(game_id, self.user, seat, version))


@open_to_guests
class StandIn(GameCall):
    @documented("stand_in", "Let a computer take one of the `vacated` seats", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str, seat: int) -> Response:
        return self.show(stand_ins.seat_computer(game_id, self.user, seat, self.channel))


class Dismiss(GameCall):
    @documented("dismiss", "As host, take a declined table off the home page", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(seats.dismiss(game_id, self.user))


@open_to_guests
class Rematch(GameCall):
    @documented("rematch", "Ask for a rematch, or join it: gives the next game", outputs.A_CHANGE)
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(matchmaking.rematch(game_id, self.user))


class Pairings(GameCall):
    @documented(
        "pair", "Join a matching open table, or open one", outputs.A_VIEW, sends=PairingInput
    )
    def post(self, request: Request) -> Response:
        wish = validate(PairingInput, request.data)
        return self.show(matchmaking.pair(self.user, **wish))


class Opponents(GameCall):
    @served(lanes.PAGES)
    @documented(
        "opponents", "Whom you have played lately, and your score", {200: answer(outputs.Opponents)}
    )
    def get(self, request: Request) -> Response:
        results = [
            account(other)
            | {"display_name": other.shown_name, "avatar": other.face, "online": is_online(other)}
            | {"won": score.wins, "drawn": score.draws, "lost": score.losses}
            for other, score in opponents.of(self.user)
        ]
        return Response({"results": results})


class Lobby(GameCall):
    @documented(
        "lobby", "Open tables, running games and who is online", {200: answer(outputs.Lobby)}
    )
    def get(self, request: Request) -> Response:
        lobby = selectors.lobby(self.user)
        return Response(
            {
                "tables": gate.list_for(lobby.tables, self.user),
                "playing": gate.list_for(lobby.playing, self.user),
                "online": [account(user) for user in lobby.online],
            }
        )
