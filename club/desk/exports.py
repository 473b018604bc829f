"""The admin's exports. Like everything there, they hold what a spectator may see."""

import json
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext, gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from club.base.spreadsheets import csv_response
from club.games import damage, gate, wording
from club.games.models import Game
from club.games.selectors import in_batches

from . import selections

Writer = Callable[[Any, HttpRequest, QuerySet[Game]], HttpResponseBase]


class Export(NamedTuple):
    write: Writer
    label: StrOrPromise
    # The games that it suits.
    model: type[Game]
    takes_damaged: bool

    @property
    def name(self) -> str:
        return self.write.__name__

    def run(
        self, model_admin: admin.ModelAdmin[Game], request: HttpRequest, selected: QuerySet[Game]
    ) -> HttpResponseBase | None:
        """A download cannot say what it leaves out, so then a page comes first."""
        games, omissions = self._sift(selected)
        count = games.count()
        # As with Django's own actions, only the list's form sends `index`.
        is_confirmed = "index" not in request.POST
        if count and (is_confirmed or not (omissions or selections.vanished(request, selected))):
            return self.write(model_admin, request, games)
        for omission in omissions:
            messages.warning(request, omission)
        if not count:
            messages.error(request, gettext("No game is left to export."))
            return None
        # Django wants one row ticked even for the whole list.
        keys = games.values_list("pk", flat=True)[
            : 1 if selections.is_whole_list(request) else None
        ]
        return selections.second_step(
            model_admin, request, "admin/desk/export.html", title=self.label, count=count, keys=keys
        )

    def _sift(self, selected: QuerySet[Game]) -> tuple[QuerySet[Game], list[str]]:
        """The games that it can write, and what to say of the others."""
        games, omissions = selected, []
        if self.model is not Game:
            games = selected.filter(kind=self.model.slug)
            if count := selected.exclude(kind=self.model.slug).count():
                detail = ngettext(
                    "Left out %(count)d game: this format is only for %(game)s.",
                    "Left out %(count)d games: this format is only for %(game)s.",
                    count,
                )
                omissions.append(detail % {"count": count, "game": self.model.title})
        if not self.takes_damaged and (count := games.filter(damaged=True).count()):
            games = games.filter(damaged=False)
            detail = ngettext(
                "Left out %(count)d damaged game.", "Left out %(count)d damaged games.", count
            )
            omissions.append(detail % {"count": count})
        return games, omissions


# A game's app may add its own.
EXPORTS: list[Export] = []


def export_action(
    label: StrOrPromise, only_for: type[Game] = Game, *, takes_damaged: bool = False
) -> Callable[[Writer], Writer]:
    def add(write: Writer) -> Writer:
        EXPORTS.append(Export(write, label, only_for, takes_damaged))
        return write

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


@export_action(gettext_lazy("Export as CSV"), takes_damaged=True)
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
