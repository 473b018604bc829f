from typing import Any

from django.contrib import admin
from django.db.models import Exists, F, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from club.accounts.models import User
from club.accounts.names import fold
from club.games.models import Seat, Status
from club.games.registry import GAME_TYPES
from club.tournaments.models import Tournament


class Filter(admin.SimpleListFilter):
    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        value = self.value()
        return self.narrow(queryset, value) if value and value.isprintable() else queryset

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        raise NotImplementedError


class KindFilter(Filter):
    title, parameter_name = pgettext_lazy("chess or cards", "game"), "kind"
    field = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slug, str(model.title)) for slug, model in GAME_TYPES.items()]

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(**{self.field: value})


class MoveKindFilter(KindFilter):
    field = "game__kind"


class ResultFilter(Filter):
    title, parameter_name = _("result"), "result"
    results = {
        "first": _("The first seat won"),
        "later": _("A later seat won"),
        "draw": pgettext_lazy("result", "Draw"),
        "timeout": pgettext_lazy("result", "On time"),
        "resignation": _("By resignation"),
        "adjudication": _("By a ruling"),
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, str(label)) for value, label in self.results.items()]

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        winners = Seat.objects.filter(game=OuterRef("pk"), won=True)
        by_winner = {
            "first": Exists(winners.filter(index=0)),
            "later": Exists(winners.filter(index__gt=0)),
            "draw": ~Exists(winners),
        }
        if value in by_winner:
            return rows.filter(by_winner[value], status=Status.FINISHED)
        return rows.filter(reason=value)


class PlayerFilter(Filter):
    """Lists those seen lately. Anyone else is found through the search box."""

    title, parameter_name = _("player"), "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        lately = User.objects.filter(is_removed=False).order_by(F("seen_at").desc(nulls_last=True))
        return [(name, name) for name in sorted(lately.values_list("username", flat=True)[:40])]

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        seats = Seat.objects.filter(user__folded_name=fold(value))
        return rows.filter(pk__in=seats.values("game"))


class TournamentFilter(Filter):
    title, parameter_name = _("tournament"), "tournament"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return list(Tournament.objects.values_list("pk", "name")[:20])

    def narrow(self, rows: QuerySet[Any], value: str) -> QuerySet[Any]:
        return rows.filter(tournament=value)
