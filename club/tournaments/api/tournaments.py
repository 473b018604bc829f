from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.utils import OpenApiExample, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.full_names import sight_of
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from ..models import Tournament
from ..selectors import find
from ..services import planning
from ..tables.report_file import trf_of
from . import outputs
from .base import CONFLICT, ONE, TournamentCall
from .inputs import EditInput, TournamentInput

TRF_EXAMPLE = OpenApiExample(
    "Its start", "012 Friday\r\n042 2027/01/15\r\n", media_type="text/plain"
)


class Tournaments(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "list_tournaments", "The latest 100 tournaments", {200: answer(outputs.TournamentList)}
    )
    def get(self, request: Request) -> Response:
        return Response({"results": list(map(outputs.heading, Tournament.objects.all()[:100]))})

    @served(lanes.PAGES)
    @documented("create_tournament", "Create a tournament", {201: ONE[200]}, sends=TournamentInput)
    def post(self, request: Request) -> Response:
        return self.show(planning.create(self.user, **validate(TournamentInput, request.data)), 201)


class OneTournament(TournamentCall):
    @served(lanes.PAGES)
    @documented("get_tournament", "A tournament and its standings", ONE)
    def get(self, request: Request, tournament_id: str) -> Response:
        return self.show(find(tournament_id))


class Edit(TournamentCall):
    @served(lanes.PAGES)
    @documented("edit_tournament", "Change it before its start", ONE | CONFLICT, sends=EditInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        terms = validate(EditInput, request.data)
        return self.show(planning.edit(tournament_id, self.user, **terms))


class Delete(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "delete_tournament",
        "Delete it before its start",
        {200: answer(outputs.DeletedTournament)} | CONFLICT,
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        planning.delete(tournament_id, self.user)
        return Response({"id": tournament_id})


class ReportFile(TournamentCall):
    @served(lanes.BULK)
    @documented(
        "tournament_trf",
        "FIDE's tournament report file",
        {(200, "text/plain"): OpenApiResponse(str, "TRF", [TRF_EXAMPLE])},
    )
    def get(self, request: Request, tournament_id: str) -> HttpResponse:
        tournament = find(tournament_id)
        name = f"{slugify(tournament.name) or 'tournament'}.trf"
        return HttpResponse(
            trf_of(tournament, sight_of(self.user)),
            content_type="text/plain; charset=utf-8",
            headers={"Content-Disposition": content_disposition_header(True, name)},
        )
