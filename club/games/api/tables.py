"""Finding, making and joining games."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from club.accounts import presence
from club.api.inputs import validate

from .. import gate, selectors
from ..services import matchmaking, tables
from .base import GameCall
from .inputs import GameInput, PairingInput, SearchQuery


class Games(GameCall):
    def get(self, request: Request) -> Response:
        query = validate(SearchQuery, request.query_params)
        games, last = selectors.page_of_games(self.user, **query)
        url = request.build_absolute_uri()
        return Response(
            {
                "results": [gate.view_for(game, self.user) for game in games],
                "next": replace_query_param(url, "before", last) if last else None,
            }
        )

    def post(self, request: Request) -> Response:
        return self.show(tables.create(self.user, **validate(GameInput, request.data)), 201)


class Join(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(tables.join(game_id, self.user))


class Decline(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(tables.decline(game_id, self.user, self.channel))


class Rematch(GameCall):
    def post(self, request: Request, game_id: str) -> Response:
        return self.show(matchmaking.rematch(game_id, self.user))


class Pairings(GameCall):
    def post(self, request: Request) -> Response:
        wish = validate(PairingInput, request.data)
        presence.arrive(self.user)
        return self.show(matchmaking.pair(self.user, **wish))


class Lobby(GameCall):
    def get(self, request: Request) -> Response:
        lobby = selectors.lobby(self.user)
        return Response(
            {
                "tables": [gate.view_for(game, self.user) for game in lobby.tables],
                "playing": [gate.view_for(game, self.user) for game in lobby.playing],
                "online": [{"name": user.username, "kind": user.kind} for user in lobby.online],
            }
        )
