"""Looking at a game and its past."""

from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.access import access_group
from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.listing import listing
from club.api.schema import answer, documented
from club.live import presence
from club.server import lanes, waiting
from club.server.serving import served

from .. import gate
from ..pushes import game_group, player_group
from ..selectors import find_game, invitations_of, turns_of
from . import outputs
from .base import GameCall
from .inputs import AfterQuery, TurnsQuery, ViewQuery


@open_to_guests
class OneGame(GameCall):
    @documented(
        "get_game",
        "Look at a game, or wait for its next version",
        outputs.A_VIEW,
        query=[ViewQuery],
    )
    def get(self, request: Request, game_id: str) -> Response:
        query = validate(ViewQuery, request.query_params)
        # An id that is no group's name is no game's either.
        if "after" in query and game_id.isascii() and game_id.isalnum() and len(game_id) == 8:
            waiting.listen(request, query["wait"], game_group(game_id), access_group(self.user.pk))
        game = find_game(game_id)
        if game.version <= query.get("after", -1):
            waiting.hold(request, ages=True)
        return self.show(game)


class Turns(GameCall):
    @documented(
        "turns",
        "Wait for the games in which you are to act, most urgent first",
        {200: answer(outputs.Turns)},
        query=[TurnsQuery],
    )
    def get(self, request: Request) -> Response:
        query, user = validate(TurnsQuery, request.query_params), self.user
        presence.arrive(user)
        waiting.listen(request, query["wait"], player_group(user.pk), access_group(user.pk))
        found = {"results": gate.list_for(turns_of(user), user)}
        if query["invitations"]:
            found["invitations"] = gate.list_for(invitations_of(user), user)
        if not any(found.values()):
            waiting.hold(request)
        return Response(found)


@open_to_guests
class Moves(GameCall):
    @documented("moves", "The moves that stand", {200: answer(outputs.Moves)}, query=[AfterQuery])
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        after, game = validate(AfterQuery, request.query_params)["after"], find_game(game_id)
        return listing(gate.moves(game, gate.viewpoint(game, self.user), after))


@open_to_guests
class Record(GameCall):
    @served(lanes.BULK)
    @documented(
        "record",
        "A game and its moves: once it is over, all that a replay needs",
        {200: answer(outputs.Record)},
    )
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game = find_game(game_id)
        seat = gate.viewpoint(game, self.user)
        return listing(gate.moves(game, seat), "moves", gate.view(game, seat))


@open_to_guests
class Log(GameCall):
    @served(lanes.BULK)
    @documented("log", "Everything that happened in a game", {200: answer(outputs.Moves)})
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game = find_game(game_id)
        return listing(gate.log(game, gate.viewpoint(game, self.user)))


@open_to_guests
class States(GameCall):
    @served(lanes.BULK)
    @documented(
        "states", "The state at the start and after each move", {200: answer(outputs.States)}
    )
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game = find_game(game_id)
        return listing(gate.states(game, gate.viewpoint(game, self.user)))
