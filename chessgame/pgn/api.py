from typing import Any

from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import Output, answer, documented
from club.base.refusals import Invalid
from club.games.selectors import in_batches, search_games

from ..models import HostedChess, ImportProgress, find_chess
from .export import PGN, pgn_response
from .importing import import_pgn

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
    @documented(
        "export", "A player's or a tournament's chess games as PGN", SOME_PGN, query=[ExportQuery]
    )
    def get(self, request: Request) -> HttpResponseBase:
        query = validate(ExportQuery, request.query_params)
        if not any(query.values()):
            raise Invalid.field("player", "Give a player, a tournament, or imported=true.")
        games = search_games(caller(request), game=HostedChess.slug, **query)
        played = games.filter(started_at__isnull=False).order_by("created_at")
        return pgn_response(request, in_batches(played), "parlour")


class Imports(APIView):
    @extend_schema(examples=[OpenApiExample("A game", A_GAME, media_type=PGN, request_only=True)])
    @documented(
        "import", "Import a PGN file", {201: answer(ImportReport)}, sends={PGN: {"type": "string"}}
    )
    def post(self, request: Request) -> Response:
        """The body is the file. If no game can be read, the 400 has `errors` too."""
        raw = request._request
        fields = raw.FILES.lists() if raw.content_type == "multipart/form-data" else []
        uploads = [upload.read() for _, files in fields for upload in files]
        data = b"\n".join(uploads) if uploads else raw.body
        games, faults = import_pgn(caller(request), data)
        errors = [fault._asdict() for fault in faults]
        if not games:
            refusal = Invalid.field(
                "file", f"No game could be read. Line {faults[0].line}: {faults[0].detail}"
            )
            refusal.extra["errors"] = errors
            raise refusal
        arrived = [{"id": game.id, "white": game.white, "black": game.black} for game in games]
        known = sum(not game.is_new for game in games)
        return Response({"games": arrived, "known": known, "errors": errors}, 201)


class ImportsProgress(APIView):
    @documented("import_progress", "How far the caller's import has come", {200: answer(Progress)})
    def get(self, request: Request) -> Response:
        progress = ImportProgress.objects.filter(user=caller(request)).first() or ImportProgress()
        return Response({"done": progress.done, "total": progress.total})
