"""The admin's exports. Like everything there, they hold what a spectator may see."""

import json
from collections.abc import Callable, Iterator
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from club.base.spreadsheets import csv_response
from club.games import damage, gate, wording
from club.games.models import Game
from club.games.selectors import in_batches

Export = Callable[[Any, HttpRequest, QuerySet[Game]], HttpResponseBase]

# Each with its label, and the model that it suits. A game's app may add its own.
EXPORTS: list[tuple[Export, StrOrPromise, type[Game]]] = []


def export_action(label: StrOrPromise, only_for: type[Game] = Game) -> Callable[[Export], Export]:
    def add(export: Export) -> Export:
        EXPORTS.append((export, label, only_for))
        return export

    return add


@export_action(gettext_lazy("Export as JSON"))
def export_json(_: Any, request: HttpRequest, games: QuerySet[Game]) -> HttpResponseBase:
    def parts() -> Iterator[str]:
        yield "["
        records = damage.each(in_batches(games), lambda game: gate.record(game, None))
        for number, record in enumerate(records):
            yield ",\n" * bool(number) + json.dumps(record)
        yield "]\n"

    headers = {"Content-Disposition": 'attachment; filename="games.json"'}
    return StreamingHttpResponse(parts(), content_type="application/json", headers=headers)


@export_action(gettext_lazy("Export as CSV"))
def export_csv(_: Any, request: HttpRequest, games: QuerySet[Game]) -> HttpResponseBase:
    def rows() -> Iterator[list[object]]:
        yield [
            "id",
            "game",
            "created",
            "status",
            "players",
            "winners",
            "reason",
            "moves",
            "clock",
            "rated",
            "tournament",
        ]
        for game in in_batches(games):
            yield [
                game.id,
                game.kind,
                game.created_at.replace(microsecond=0, tzinfo=None),
                game.status,
                ", ".join(seat.name or "" for seat in game.seating),
                ", ".join(seat.name or "" for seat in game.seating if seat.won),
                game.reason,
                game.ply,
                wording.time_control(game),
                game.rated,
                game.tournament and game.tournament.name,
            ]

    return csv_response(rows(), "games")
