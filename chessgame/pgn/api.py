from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.base.refusals import Invalid, Unavailable
from club.games.imports import ImportsQuery, page_of_imports
from club.games.models import Game
from club.games.playable import Json
from club.games.selectors import in_batches, search_games
from club.jobs.answers import answer_at_end
from club.jobs.models import Job
from club.server import lanes
from club.server.serving import served

from ..jobs import IMPORT
from ..models import HostedChess, find_chess
from . import deleting, importing, reports, shapes
from .export import PGN, pgn_response, result_of

A_GAME = '[White "ana"]\n\n1. e4 *\n'
SOME_PGN = {
    (200, PGN): OpenApiResponse(
        str, "PGN in UTF-8", [OpenApiExample("A game", A_GAME, media_type=PGN)]
    )
}


@open_to_guests
class GamePgn(APIView):
    @documented("pgn", "A chess game as PGN", SOME_PGN)
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        return pgn_response(request, [find_chess(game_id)], f"parlour-{game_id}")


class Export(APIView):
    @served(lanes.BULK)
    @documented(
        "export",
        "A player's or a tournament's chess games as PGN",
        SOME_PGN,
        query=[shapes.ExportQuery],
    )
    def get(self, request: Request) -> HttpResponseBase:
        query = validate(shapes.ExportQuery, request.query_params)
        if not any(query.values()):
            raise Invalid.field("player", _("Give a player, a tournament, or imported=true."))
        games = search_games(caller(request), game=HostedChess.slug, **query)
        played = games.filter(started_at__isnull=False).order_by("created_at")
        return pgn_response(request, in_batches(played), "parlour")


class Imports(APIView):
    @served(lanes.BULK)
    @documented(
        "imports",
        "Search the caller's imported games",
        {200: answer(shapes.FoundImports)},
        query=[ImportsQuery],
    )
    def get(self, request: Request) -> Response:
        query = validate(ImportsQuery, request.query_params)
        games, last = page_of_imports(caller(request), **query)
        following = last and replace_query_param(request.build_absolute_uri(), "before", last)
        return Response({"results": list(map(_found, games)), "next": following})

    @served(lanes.UPLOADS, largest_body=importing.LARGEST_FILE)
    @extend_schema(examples=[OpenApiExample("A game", A_GAME, media_type=PGN, request_only=True)])
    @documented(
        "import",
        "Import a PGN file",
        {201: answer(shapes.ImportReport)},
        sends={PGN: {"type": "string"}},
        query=[shapes.EncodingQuery],
    )
    def post(self, request: Request) -> HttpResponse:
        """The body is the file. If no game can be read, the 400 has `errors` too."""
        raw, query = request._request, validate(shapes.EncodingQuery, request.query_params)
        job = importing.start_import(caller(request), uploaded(raw), query["encoding"])
        return answer_at_end(raw, job, _report, reports.stopped())


def uploaded(request: HttpRequest) -> bytes:
    """The body, or a form's files."""
    fields = request.FILES.lists() if request.content_type == "multipart/form-data" else []
    uploads = [upload.read() for _name, files in fields for upload in files]
    return b"\n".join(uploads) if uploads else request.body


def _found(game: Game) -> Json:
    white, black = (game.tags.get(side) or "?" for side in ("White", "Black"))
    named = {"id": game.id, "white": white, "black": black}
    return {**named, "result": result_of(game), "tags": game.tags}


def _report(job: Job) -> HttpResponse:
    if refusal := reports.refusal_of(job):
        return JsonResponse(refusal[1], status=refusal[0])
    return HttpResponse(reports.report_of(job), "application/json", 201)


class ImportsProgress(APIView):
    @documented(
        "import_progress", "How far the caller's import has come", {200: answer(shapes.Progress)}
    )
    def get(self, request: Request) -> Response:
        progress = IMPORT.pending(caller(request).pk).order_by("pk").first() or Job()
        return Response({"done": progress.done, "total": progress.total})


class LatestImport(APIView):
    @served(lanes.BULK)
    @documented(
        "latest_import",
        "The report of the caller's latest import",
        {200: answer(shapes.LatestImport)},
    )
    def get(self, request: Request) -> Response:
        """It is kept for a day."""
        return Response(reports.latest(caller(request)))


class DeleteImports(APIView):
    @served(lanes.BULK)
    @documented(
        "delete_imports",
        "Delete some of the caller's imported games",
        {200: answer(shapes.Deleted)},
        sends=shapes.Deletion,
    )
    def post(self, request: Request) -> HttpResponse:
        """An id that is not of one of them is passed over."""
        chosen, user = validate(shapes.Deletion, request.data), caller(request)
        job = deleting.start_deleting(
            user, chosen.get("search", ""), chosen.get("games"), chosen.get("until")
        )
        stopped = Unavailable(_("Deleting stopped part way. Try again."))
        return answer_at_end(request._request, job, _deleted, stopped)


def _deleted(job: Job) -> HttpResponse:
    return JsonResponse({"deleted": job.state["deleted"]})
