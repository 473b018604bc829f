from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from club.games.models import Move

from . import timeline
from .filters import MoveKindFilter
from .inspection import InspectionAdmin


class MoveAdmin(InspectionAdmin[Move]):
    list_display = ["number", "in_game", "player", "type", "what", "channel", "made_at"]
    list_filter = [MoveKindFilter, "type", "channel"]
    allowed_lookups = frozenset(["kind", "type__exact", "channel__exact"])
    search_fields = ["=game__id", "=action"]
    search_help_text = "A game’s id, or an action such as e2e4 or 7H."
    ordering = ["-id"]
    fields = readonly_fields = ("in_game", "number", "player", "type", "what", "channel", "made_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        return super().get_queryset(request).prefetch_related("game__seats")

    @admin.display(description="game")
    def in_game(self, move: Move) -> str:
        return format_html(
            '<a href="{}">{}</a>',
            reverse("admin:games_game_change", args=[move.game_id]),
            move.game,
        )

    def player(self, move: Move) -> str:
        return timeline.player(move.game, move)

    @admin.display(description="action")
    def what(self, move: Move) -> str:
        return timeline.describe(move.game, move)


class ActionLogAdmin(InspectionAdmin[LogEntry]):
    """What organisers have done: rulings, reveals, pauses and changes to accounts."""

    list_display = ["action_time", "user", "object_repr", "what"]
    fields = readonly_fields = ("action_time", "user", "object_repr", "what")
    list_select_related = ["user"]
    search_fields = ["object_repr", "change_message"]

    def what(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
