from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from club.accounts import audit
from club.games import damage
from club.games.models import Move

from . import timeline
from .filters import MoveKindFilter
from .inspection import InspectionAdmin, M


class MoveAdmin(InspectionAdmin[Move]):
    list_display = ["number", "in_game", "player", "type", "what", "channel", "made_at"]
    list_filter = [MoveKindFilter, "type", "channel"]
    allowed_lookups = frozenset(["kind", "type__exact", "channel__exact"])
    search_fields = ["=game__id", "=action"]
    search_help_text = _("A game’s id, or an action such as e2e4 or 7H.")
    ordering = ["-id"]
    fields = readonly_fields = ("in_game", "number", "player", "type", "what", "channel", "made_at")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        return super().get_queryset(request).prefetch_related("game__seats")

    @admin.display(description=_("game"))
    def in_game(self, move: Move) -> str:
        return format_html(
            '<a href="{}">{}</a>',
            reverse("admin:games_game_change", args=[move.game_id]),
            move.game,
        )

    @admin.display(description=_("player"))
    def player(self, move: Move) -> str:
        return next(damage.each([move.game], lambda game: timeline.player(game, move)), "")

    @admin.display(description=_("action"))
    def what(self, move: Move) -> str:
        return next(damage.each([move.game], lambda game: timeline.describe(game, move)), "")


class ActionLogAdmin(InspectionAdmin[LogEntry]):
    """What organisers have done: rulings, reveals, pauses and changes to accounts."""

    list_display = ["action_time", "user", "object_repr", "what"]
    fields = readonly_fields = ("action_time", "user", "object_repr", "what")
    list_select_related = ["user"]
    allowed_lookups = frozenset(["content_type__model", "object_id"])
    search_fields = ["object_repr", "change_message"]

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> LogEntry | None:
        """Worded, as Django titles the page with the entry's message."""
        if entry := super().get_object(request, object_id, from_field):
            entry.change_message = audit.tell(entry)
        return entry

    @admin.display(description=_("what"))
    def what(self, entry: LogEntry) -> str:
        return audit.tell(entry)


class HistoryInTheLog(admin.ModelAdmin[M]):
    """Django's own history page could not word the log's entries."""

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        about = urlencode({"content_type__model": self.opts.model_name, "object_id": object_id})
        return redirect(f"{reverse('admin:admin_logentry_changelist')}?{about}")
