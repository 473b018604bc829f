from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.api.inputs import validate
from club.refusals import Invalid

from .options import ChessOptions
from .rules import new_game


class Positions(APIView):
    def post(self, request: Request) -> Response:
        """Check a starting position. One that will not do is an answer too, not an error."""
        try:
            game = new_game(validate(ChessOptions, request.data))
        except Invalid as refusal:
            if list(refusal.extra["fields"]) != ["position"]:
                raise
            return Response({"fen": None, "problem": refusal.extra["fields"]["position"][0]})
        return Response({"fen": game.fen(), "problem": None})
