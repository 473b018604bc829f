from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.games.playable import Json
from club.server import lanes
from club.server.serving import served

from ..models import Pairing
from ..selectors import find
from ..services import results
from ..services.locking import require_running
from ..tables.boards import board_of, numbered
from . import outputs
from .base import CONFLICT, TournamentCall
from .inputs import PairingsQuery, PlaceInput, ResultInput


class Pairings(TournamentCall):
    @served(lanes.BULK)
    @documented(
        "list_pairings",
        "A tournament's pairings, by round and board",
        {200: answer(outputs.PairingList)},
        query=[PairingsQuery],
    )
    def get(self, request: Request, tournament_id: str) -> Response:
        tournament, query = find(tournament_id), validate(PairingsQuery, request.query_params)
        if query["draft"]:
            require_running(self.user, tournament)
        pairings = tournament.draft if query["draft"] else tournament.published
        if "round" in query:
            pairings = pairings.filter(round=query["round"])
        boards = numbered(pairings.order_by("round", "pk"))
        return Response({"results": outputs.pairings(tournament, boards)})


class Result(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "give_result",
        "Give or correct the result on a wooden board",
        {200: answer(outputs.RecordedResult)} | CONFLICT,
        sends=ResultInput,
    )
    def post(self, request: Request, tournament_id: str, pairing_id: int) -> Response:
        given = validate(ResultInput, request.data)
        result, was = given["result"] or "", (given["was"] or "") if "was" in given else None
        pairing = results.record(tournament_id, self.user, pairing_id, result, was)
        return Response(_one(pairing) | {"note": _note_on(pairing)})


class Place(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "place_pairing",
        "In a mixed event, move a game to a board or to a screen",
        {200: answer(outputs.TournamentPairing)} | CONFLICT,
        sends=PlaceInput,
    )
    def post(self, request: Request, tournament_id: str, pairing_id: int) -> Response:
        given = validate(PlaceInput, request.data)
        return Response(_one(results.move(tournament_id, self.user, pairing_id, **given)))


def _one(pairing: Pairing) -> Json:
    return outputs.pairings(pairing.tournament, [board_of(pairing)])[0]


def _note_on(pairing: Pairing) -> str | None:
    if pairing.tournament.is_swiss and pairing.round < pairing.tournament.round:
        return _("The standings are corrected. Later rounds stay as they were paired.")
    return None
