"""Looking at a game and its past."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate

from .. import gate
from ..selectors import find_game
from .base import GameCall
from .inputs import AfterQuery


class OneGame(GameCall):
    def get(self, request: Request, game_id: str) -> Response:
        return self.show(find_game(game_id))


class Moves(GameCall):
    def get(self, request: Request, game_id: str) -> Response:
        after, game = validate(AfterQuery, request.query_params)["after"], find_game(game_id)
        return Response({"results": gate.moves(game, gate.viewpoint(game, self.user), after)})


class Log(GameCall):
    def get(self, request: Request, game_id: str) -> Response:
        game = find_game(game_id)
        return Response({"results": gate.log(game, gate.viewpoint(game, self.user))})


class States(GameCall):
    def get(self, request: Request, game_id: str) -> Response:
        game = find_game(game_id)
        return Response({"results": gate.states(game, gate.viewpoint(game, self.user))})
