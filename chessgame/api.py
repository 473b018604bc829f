from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.base.refusals import Invalid

from .engine.options import new_game
from .models import find_chess, openings_of
from .options import ChessOptions
from .outputs import NamedOpening, PositionVerdict


@open_to_guests
class GameOpening(APIView):
    @documented("opening", "A chess game's opening", {200: answer(NamedOpening)})
    def get(self, request: Request, game_id: str) -> Response:
        opening = openings_of([find_chess(game_id)])[game_id]
        return Response({"opening": opening and opening._asdict()})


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
