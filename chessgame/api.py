from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiExample, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.refusals import Invalid

from .models import find_chess
from .options import ChessOptions
from .outputs import PositionVerdict
from .pgn.export import PGN, pgn_response
from .rules import new_game


class Positions(APIView):
    @documented(
        "check_position",
        "Check a starting position",
        {200: answer(PositionVerdict)},
        sends=ChessOptions,
    )
    def post(self, request: Request) -> Response:
        """One that will not do is an answer too, not an error."""
        try:
            game = new_game(validate(ChessOptions, request.data))
        except Invalid as refusal:
            if list(refusal.extra["fields"]) != ["position"]:
                raise
            return Response({"fen": None, "problem": refusal.extra["fields"]["position"][0]})
        return Response({"fen": game.fen(), "problem": None})


_A_PGN = OpenApiExample("A game", '[White "ana"]\n\n1. e4 *\n', media_type=PGN)
PGN_ANSWER = {(200, PGN): OpenApiResponse(str, "PGN in UTF-8", [_A_PGN])}


class GamePgn(APIView):
    @documented("pgn", "A chess game as PGN", PGN_ANSWER)
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        return pgn_response(request, [find_chess(game_id)], f"parlour-{game_id}")
