import json
from functools import partial
from typing import Any

from django.http import HttpResponse, HttpResponseBase, JsonResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import Output, answer, documented
from club.base.refusals import Invalid, Unavailable
from club.games.selectors import in_batches, search_games
from club.jobs.answers import answer_after
from club.jobs.models import Job
from club.server import lanes
from club.server.serving import served

from ..jobs import IMPORT
from ..models import HostedChess, find_chess
from . import importing
from .export import PGN, pgn_response
from .stored_file import nothing_read

A_GAME = '[White "ana"]\n\n1. e4 *\n'
SOME_PGN = {
    (200, PGN): OpenApiResponse(
        str, "PGN in UTF-8", [OpenApiExample("A game", A_GAME, media_type=PGN)]
    )
}


class ExportQuery(s.Serializer[Any]):
    player = s.CharField(required=False, max_length=60)
    tournament = s.CharField(required=False, max_length=8)
    imported = s.BooleanField(default=False, help_text="The caller's imported games.")


class ImportedGame(Output):
    id = s.CharField()
    white = s.CharField()
    black = s.CharField()


class ImportFault(Output):
    game = s.IntegerField(help_text="Its place in the file, from 1.")
    line = s.IntegerField()
    detail = s.CharField()


class ImportReport(Output):
    games = ImportedGame(many=True)
    known = s.IntegerField(help_text="How many of them had been imported before.")

    examples = {
        "One game": {
            "games": [{"id": "aB3dE5fG", "white": "ana", "black": "?"}],
            "known": 0,
            "errors": [],
        }
    }

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "errors": ImportFault(many=True)}


class Progress(Output):
    done = s.IntegerField()
    total = s.IntegerField(help_text="0 when no import is being read.")

    examples = {"Half way": {"done": 500, "total": 1000}}


class GamePgn(APIView):
    @documented("pgn", "A chess game as PGN", SOME_PGN)
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        return pgn_response(request, [find_chess(game_id)], f"parlour-{game_id}")


class Export(APIView):
    @served(lanes.BULK)
    @documented(
        "export", "A player's or a tournament's chess games as PGN", SOME_PGN, query=[ExportQuery]
    )
    def get(self, request: Request) -> HttpResponseBase:
        query = validate(ExportQuery, request.query_params)
        if not any(query.values()):
            raise Invalid.field("player", _("Give a player, a tournament, or imported=true."))
        games = search_games(caller(request), game=HostedChess.slug, **query)
        played = games.filter(started_at__isnull=False).order_by("created_at")
        return pgn_response(request, in_batches(played), "parlour")


class Imports(APIView):
    @served(lanes.UPLOADS, largest_body=importing.LARGEST_FILE)
    @extend_schema(examples=[OpenApiExample("A game", A_GAME, media_type=PGN, request_only=True)])
    @documented(
        "import", "Import a PGN file", {201: answer(ImportReport)}, sends={PGN: {"type": "string"}}
    )
    def post(self, request: Request) -> HttpResponse:
        """The body is the file. If no game can be read, the 400 has `errors` too."""
        raw = request._request
        fields = raw.FILES.lists() if raw.content_type == "multipart/form-data" else []
        uploads = [upload.read() for _name, files in fields for upload in files]
        job = importing.start_import(caller(request), b"\n".join(uploads) if uploads else raw.body)
        return answer_after(raw, job, partial(_report, job.pk))


def _report(job_id: int) -> HttpResponse | None:
    job = Job.objects.filter(pk=job_id).first()
    if job is None or job.outcome == Job.Outcome.FAILED:
        detail = _("Reading stopped part way. Send the file again: nothing will double.")
        return Unavailable(detail).as_response()
    if not job.outcome:
        return None
    if refusal := job.state.get("refusal"):
        return JsonResponse(refusal["body"], status=refusal["status"])
    games, errors = (importing.listed(job, name) for name in (importing.GAMES, importing.ERRORS))
    if games == b"[]":
        return nothing_read(json.loads(errors)).as_response()
    report = b'{"games":%s,"known":%d,"errors":%s}' % (games, job.state["known"], errors)
    return HttpResponse(report, "application/json", 201)


class ImportsProgress(APIView):
    @documented("import_progress", "How far the caller's import has come", {200: answer(Progress)})
    def get(self, request: Request) -> Response:
        progress = IMPORT.pending(caller(request).pk).order_by("pk").first() or Job()
        return Response({"done": progress.done, "total": progress.total})
