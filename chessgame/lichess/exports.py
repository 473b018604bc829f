from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.services import find_user
from club.api.inputs import validate
from club.games import damage, gate, selectors
from club.games.models import Game
from club.games.playable import Json
from club.server import lanes
from club.server.addresses import site_of
from club.server.serving import served

from ..pgn.export import pgn_response, write_game
from . import shapes
from .base import NDJSON, LichessCall, as_line, is_yes
from .scope import find_standard, only_standard

YEAR_3000 = 32_503_680_000_000


class ExportQuery(serializers.Serializer[Any]):
    max = serializers.IntegerField(min_value=0, max_value=10**9, required=False)
    since = serializers.IntegerField(min_value=0, max_value=YEAR_3000, default=0)
    until = serializers.IntegerField(min_value=0, max_value=YEAR_3000, default=YEAR_3000)


class ExportCall(LichessCall):
    def wants_json(self) -> bool:
        return "json" in self.request.headers.get("Accept", "")

    def as_json(self, game: Game) -> Json:
        moves = list(gate.moves(game, None))
        exported = {
            "id": game.id,
            "rated": game.rated,
            "variant": shapes.variant(game)["key"],
            "speed": shapes.speed(game),
            "perf": shapes.speed(game),
            "createdAt": shapes.epoch(game.created_at),
            "lastMoveAt": shapes.epoch(game.ended_at or game.created_at),
            **shapes.status_of(gate.view(game, None)),
            "players": {
                color: {"user": player, "rating": player["rating"]}
                for color, player in zip(
                    shapes.COLORS, map(shapes.player, game.seating), strict=True
                )
            },
            "moves": " ".join(move["san"] for move in moves),
        }
        if (initial := game.clock_initial) is not None:
            increment = game.clock_increment
            total = initial + 40 * increment
            exported["clock"] = {"initial": initial, "increment": increment, "totalTime": total}
            exported["clocks"] = [move["clock"] // 10 for move in moves]
        if "position" in game.options:
            exported["initialFen"] = game.options["position"]
        if is_yes(self.request.query_params.get("pgnInJson")):
            exported["pgn"] = write_game(game, site_of(self.request))
        return exported

    def stream(self, games: Iterable[Game]) -> HttpResponseBase:
        if not self.wants_json():
            return pgn_response(self.request, games, "parlour")
        lines = map(as_line, damage.each(games, self.as_json))
        return StreamingHttpResponse(lines, content_type=NDJSON)


class OneGame(ExportCall):
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game = find_standard(game_id)
        return Response(self.as_json(game)) if self.wants_json() else self.stream([game])


class GamesOfPlayer(ExportCall):
    @served(lanes.BULK)
    def get(self, request: Request, name: str) -> HttpResponseBase:
        query = validate(ExportQuery, request.query_params)
        span = [datetime.fromtimestamp(query[end] / 1000, UTC) for end in ("since", "until")]
        games = only_standard(selectors.search_games(self.user, player=find_user(name).username))
        games = games.filter(started_at__isnull=False, created_at__range=span)
        return self.stream(selectors.in_batches(games, query.get("max")))


class GamesByIds(ExportCall):
    @served(lanes.BULK)
    def post(self, request: Request) -> HttpResponseBase:
        given = [part.strip() for part in self.body.decode(errors="replace").split(",")[:300]]
        games = Game.objects.filter(pk__in=filter(str.isalnum, given), started_at__isnull=False)
        return self.stream(selectors.in_batches(only_standard(games)))
