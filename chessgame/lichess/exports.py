from collections.abc import Iterable
from datetime import datetime

from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.services import find_user
from club.api.inputs import validate
from club.base.refusals import Invalid
from club.games import damage, gate, selectors
from club.games.models import Game, Move, Seat
from club.games.playable import Json
from club.server import lanes
from club.server.addresses import site_of
from club.server.serving import served

from ..openings import openings_along
from ..pgn.export import pgn_response, write_game
from . import filters, shapes
from .base import NDJSON, LichessCall, as_line, is_yes
from .scope import find_standard, only_standard

MOST_IDS = 300


class ExportCall(LichessCall):
    def wants_json(self) -> bool:
        return "json" in self.request.headers.get("Accept", "")

    def as_json(self, game: Game) -> Json:
        moves, view = list(gate.moves(game, None)), gate.view(game, None)
        exported = {
            "id": game.id,
            "rated": game.rated,
            "variant": shapes.variant(game)["key"],
            "speed": shapes.speed(game),
            "perf": shapes.speed(game),
            "createdAt": shapes.epoch(game.created_at),
            "lastMoveAt": shapes.epoch(game.ended_at or _last_played(game)),
            **shapes.status_of(view),
            "source": shapes.source(game),
            "players": {shapes.COLORS[seat.index]: _side(game, seat) for seat in game.seating},
            "moves": " ".join(move["san"] for move in moves),
        }
        if (initial := game.clock_initial) is not None:
            increment = game.clock_increment
            total = initial + 40 * increment
            exported["clock"] = {"initial": initial, "increment": increment, "totalTime": total}
            exported["clocks"] = [move["clock"] // 10 for move in moves]
        if game.clock_days is not None:
            exported["daysPerTurn"] = game.clock_days
        if is_yes(self.request.query_params.get("lastFen")):
            exported["lastFen"] = view["state"]["fen"]
        if is_yes(self.request.query_params.get("opening")):
            exported |= _opening(game, moves)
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


def _opening(game: Game, moves: list[Json]) -> Json:
    named = openings_along(game.options, (move["action"] for move in moves))
    return {"opening": {**named[max(named)]._asdict(), "ply": max(named)}} if named else {}


def _side(game: Game, seat: Seat) -> Json:
    player = shapes.player(game, seat)
    shown = {key: player[key] for key in player.keys() & {"rating", "provisional", "aiLevel"}}
    return {"user": player, **shown, **shapes.rating_change(seat)}


def _last_played(game: Game) -> datetime:
    times = game.log.filter(type=Move.Type.MOVE).values_list("made_at", flat=True)
    return times.order_by("number").last() or game.created_at


class OneGame(ExportCall):
    def get(self, request: Request, game_id: str) -> HttpResponseBase:
        game = find_standard(game_id)
        return Response(self.as_json(game)) if self.wants_json() else self.stream([game])


class GamesOfPlayer(ExportCall):
    @served(lanes.BULK)
    def get(self, request: Request, name: str) -> HttpResponseBase:
        given = {key: value for key, value in request.query_params.items() if value}
        query, player = validate(filters.ExportQuery, given), find_user(name)
        games = only_standard(selectors.search_games(self.user, player=player.username))
        games = filters.apply(query, games.filter(started_at__isnull=False), player)
        return self.stream(selectors.in_batches(games, query.get("max")))


class GamesByIds(ExportCall):
    @served(lanes.BULK)
    def post(self, request: Request) -> HttpResponseBase:
        given = [part.strip() for part in self.body.decode(errors="replace").split(",", MOST_IDS)]
        if any(given[MOST_IDS:]):
            raise Invalid(f"Ask for at most {MOST_IDS} games at a time.")
        games = Game.objects.filter(pk__in=filter(str.isalnum, given), started_at__isnull=False)
        return self.stream(selectors.in_batches(only_standard(games)))
