from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.base.refusals import Invalid

from .engine.options import new_game
from .options import ChessOptions
from .outputs import PositionVerdict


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
