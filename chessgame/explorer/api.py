from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.api.inputs import Choice, validate
from club.api.schema import Output, answer, documented
from club.server import lanes
from club.server.serving import served

from ..analysis.boards import open_position
from ..analysis.shapes import LineMove, PositionQuery
from .selectors import OWN_GAMES, moves_played


class ExplorerQuery(PositionQuery):
    games = Choice(
        ["club", *OWN_GAMES],
        default="club",
        help_text="All, or the caller's: in either seat or one.",
    )


class PlayedMove(LineMove):
    games = s.IntegerField()
    white = s.IntegerField(help_text="How many of them White won.")
    draws = s.IntegerField()
    black = s.IntegerField()


class Explored(Output):
    moves = PlayedMove(many=True, help_text="The most played first.")

    examples = {
        "One move": {
            "moves": [{"uci": "e2e4", "san": "e4", "games": 7, "white": 4, "draws": 1, "black": 2}]
        }
    }


class Explorer(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "explore",
        "The moves played from a position here, with their results",
        {200: answer(Explored)},
        query=[ExplorerQuery],
    )
    def get(self, request: Request) -> Response:
        query = validate(ExplorerQuery, request.query_params)
        game = open_position(query["rules"], query["position"])
        return Response({"moves": moves_played(self.user, query["rules"], game, query["games"])})
