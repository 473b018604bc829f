from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from club.accounts import audit
from club.games import damage
from club.games.models import Game, Move, Seat

from . import timeline
from .filters import MoveKindFilter
from .inspection import InspectionAdmin
from .search import M, accounts_called, holds, seats_called


class MoveAdmin(InspectionAdmin[Move]):
    """In no menu, as a game's own page tells its moves. Its address still works."""

    list_display = ["number", "in_game", "player", "type", "what", "channel", "made_at"]
    list_filter = [MoveKindFilter, "type", "channel"]
    allowed_lookups = frozenset(["kind", "type__exact", "channel__exact"])
    search_help_text = _("A game’s id, part of a player’s name, or an action such as e2e4 or 7H.")
    ordering = ["-id"]
    fields = readonly_fields = ("in_game", "number", "player", "type", "what", "channel", "made_at")

    def has_module_permission(self, request: HttpRequest) -> bool:
        return False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Move]:
        return super().get_queryset(request).prefetch_related("game__seats")

    def matching(self, word: str) -> Q:
        made_by = seats_called(word).filter(game=OuterRef("game"), index=OuterRef("seat"))
        return Q(game__id__iexact=word) | Q(action__iexact=word) | Q(Exists(made_by))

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

    list_display = ["action_time", "user", "about", "what"]
    fields = readonly_fields = ("action_time", "user", "about", "what")
    list_select_related = ["user", "content_type"]
    allowed_lookups = frozenset(["content_type__model", "object_id"])
    search_help_text = _("Any part of a name, or of what was done.")

    def matching(self, word: str) -> Q:
        """By what the reader sees, which is not what is stored."""
        accounts = accounts_called(word)
        kinds = LogEntry.objects.order_by().values("change_message", "action_flag").distinct()
        told = [each for each in kinds if holds(audit.tell(LogEntry(**each)), word)]
        return (
            Q(user__in=accounts)
            | Q(content_type__model="user", object_id__in=map(str, accounts))
            | Q(object_id__in=seats_called(word).values("game"))
            | Q(object_repr__icontains=word)
            | Q(change_message__in=[each["change_message"] for each in told])
        )

    def get_object(
        self, request: HttpRequest, object_id: str, from_field: str | None = None
    ) -> LogEntry | None:
        """Worded, as Django titles the page with the entry's message."""
        if entry := super().get_object(request, object_id, from_field):
            entry.change_message = audit.tell(entry)
        return entry

    @admin.display(description=_("about"), ordering="object_repr")
    def about(self, entry: LogEntry) -> str:
        """A game goes by its players."""
        model = entry.content_type.model_class() if entry.content_type else None
        is_game = model is not None and issubclass(model, Game)
        if not (seats := is_game and Seat.objects.filter(game=entry.object_id)):
            return entry.object_repr
        link = reverse("admin:games_game_change", args=[entry.object_id])
        return format_html('<a href="{}">{}</a>', link, " – ".join(map(str, seats)))

    @admin.display(description=_("what"))
    def what(self, entry: LogEntry) -> str:
        return audit.tell(entry)


class HistoryInTheLog(admin.ModelAdmin[M]):
    """For rows that the desk changes. The log holds what happened to them, and nothing else."""

    def log_change(self, request: HttpRequest, obj: M, message: Any) -> Any:
        """Django would also log a form that was saved as it was."""
        return super().log_change(request, obj, message) if message else None

    def log_deletions(self, request: HttpRequest, queryset: Any) -> Any:
        """Django would log them beforehand. The use case that deletes logs what it did."""

    def history_view(
        self, request: HttpRequest, object_id: str, extra_context: Any = None
    ) -> HttpResponse:
        """Django's own history page could not word the log's entries."""
        about = urlencode({"content_type__model": self.opts.model_name, "object_id": object_id})
        return redirect(f"{reverse('admin:admin_logentry_changelist')}?{about}")
