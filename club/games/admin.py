"""Inspecting games. Nothing here can be edited, and all of it is what a spectator may see."""

from typing import Any, TypeVar

from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from . import gate, wording
from .models import Game, Move
from .registry import GAME_TYPES

M = TypeVar("M", bound=Model)


def admin_url(game: Game) -> str:
    return reverse(f"admin:{game._meta.app_label}_{game._meta.model_name}_change", args=[game.pk])


class InspectionAdmin(admin.ModelAdmin[M]):
    # Django would filter on any field named in the address, and so let a seed be guessed.
    allowed_lookups: frozenset[str] = frozenset()
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.allowed_lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


class GameAdmin(InspectionAdmin[Game]):
    """Each game's app registers its model with this."""

    list_display = ["id", "players", "status", "result", "ply", "time_control", "created_at"]
    list_filter = ["status", "rated", "created_at"]
    allowed_lookups = frozenset(
        ["status__exact", "rated__exact", "created_at__gte", "created_at__lt"]
    )
    search_fields = ["=id", "seats__user__username"]
    search_help_text = "A game’s id, or a player’s name."
    fields = readonly_fields = (
        "players",
        "status",
        "result",
        "position",
        "rules",
        "time_control",
        "rated",
        "created_at",
        "ended_at",
        "moves",
    )

    class Media:
        css = {"all": ["club/css/tokens.css", "club/css/admin.css"]}

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return super().get_queryset(request).filter(kind=self.model.slug).prefetch_related("seats")

    def players(self, game: Game) -> str:
        return " – ".join(
            f"{seat} (bot)" if seat.kind == "bot" else str(seat) for seat in game.seating
        )

    def result(self, game: Game) -> str | None:
        return wording.summary(game)

    def time_control(self, game: Game) -> str:
        return wording.time_control(game)

    def rules(self, game: Game) -> str:
        return " ".join(game.describe_options()) or "The usual"

    def position(self, game: Game) -> str:
        context = {"state": gate.view(game, None)["state"], "seats": game.seating}
        return render_to_string(game.template("diagram"), context)

    def moves(self, game: Game) -> str:
        rows = [(move, _player(game, move), _described(game, move)) for move in game.log.all()]
        return render_to_string("admin/games/log.html", {"rows": rows})


class KindFilter(admin.SimpleListFilter):
    title = parameter_name = "kind"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(slug, model.title) for slug, model in GAME_TYPES.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Move]) -> QuerySet[Move]:
        return queryset.filter(game__kind=self.value()) if self.value() else queryset


@admin.register(Move)
class MoveAdmin(InspectionAdmin[Move]):
    list_display = ["number", "in_game", "player", "type", "what", "channel", "made_at"]
    list_filter = [KindFilter, "type", "channel"]
    allowed_lookups = frozenset(["kind", "type__exact", "channel__exact"])
    search_fields = ["=game__id", "=action"]
    search_help_text = "A game’s id, or an action such as e2e4 or 7H."
    ordering = ["-id"]
    fields = readonly_fields = ("in_game", "number", "player", "type", "what", "channel", "made_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        return super().get_queryset(request).prefetch_related("game__seats")

    @admin.display(description="game")
    def in_game(self, move: Move) -> str:
        return format_html('<a href="{}">{}</a>', admin_url(move.game), move.game)

    def player(self, move: Move) -> str:
        return _player(move.game, move)

    @admin.display(description="action")
    def what(self, move: Move) -> str:
        return _described(move.game, move)


def _player(game: Game, move: Move) -> str:
    return "" if move.seat is None else str(game.seating[move.seat])


def _described(game: Game, move: Move) -> str:
    return game.describe_move(gate.entry(game, move, None))
