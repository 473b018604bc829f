"""Inspecting games. Nothing is edited here: a ruling goes through the same services as play."""

from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils.translation import gettext, gettext_noop, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from club.accounts import audit, permissions
from club.accounts.authentication import caller
from club.base.refusals import Refusal
from club.games import damage, gate, wording
from club.games.damage import Damaged
from club.games.models import Game
from club.games.pages.game import game_or_404
from club.games.pages.ruling_form import RulingForm
from club.games.playable import Json
from club.games.services import rulings
from club.server import lanes
from club.server.serving import served

from . import checking, filters, timeline
from .exports import EXPORTS
from .inspection import InspectionAdmin
from .search import seats_called
from .selections import ActsOnSelection


class GameAdmin(InspectionAdmin[Game], ActsOnSelection[Game]):
    """For all games together, and for each game's app to register its own model with."""

    list_display = [
        "id",
        "game_played",
        "players",
        "status",
        "result",
        "ply",
        "created_at",
    ]
    list_filter = [
        filters.KindFilter,
        "status",
        filters.ResultFilter,
        "created_at",
        filters.TournamentFilter,
        filters.PlayerFilter,
    ]
    allowed_lookups = frozenset(
        [
            "kind",
            "status__exact",
            "result",
            "created_at__gte",
            "created_at__lt",
            "tournament",
            "player",
        ]
    )
    search_help_text = _("A game’s id, or any part of its players’ names.")
    sortable_by = ["created_at"]
    actions = ["verify_games"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request).prefetch_related("seats")
        return games if self.model is Game else games.filter(kind=self.model.slug)

    @served(lanes.BULK)
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """Its actions are exports."""
        return super().changelist_view(request, extra_context)

    def matching(self, word: str) -> Q:
        return Q(pk=word) | Q(pk__in=seats_called(word).values("game"))

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        try:
            return super().get_changelist_instance(request)
        except OverflowError:
            raise IncorrectLookupParameters from None

    def get_actions(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        exports = {
            export.name: (export.run, export.name, export.label)
            for export in EXPORTS
            if Game in (export.model, self.model) or export.model is self.model
        }
        return {**super().get_actions(request), **exports}

    @admin.display(description=pgettext_lazy("chess or cards", "game"))
    def game_played(self, game: Game) -> str:
        return str(getattr(game, "title", game.kind))

    @admin.display(description=_("players"))
    def players(self, game: Game) -> str:
        bot = gettext("%(name)s (bot)")
        return " – ".join(
            bot % {"name": seat} if seat.kind == "bot" else str(seat) for seat in game.seating
        )

    @admin.display(description=_("result"))
    def result(self, game: Game) -> str | None:
        if game.damaged or not damage.listable([game]):
            return gettext("Damaged")
        return wording.summary(game)

    @admin.action(description=_("Verify by replaying"))
    def verify_games(self, request: HttpRequest, games: QuerySet[Game]) -> HttpResponse:
        return redirect("job", checking.start_verifying(caller(request), games).key)

    def get_urls(self) -> list[URLPattern]:
        wrap = self.admin_site.admin_view
        return [
            path("<str:game_id>/change/frame/<int:ply>", wrap(self.frame)),
            path("<str:game_id>/change/act", wrap(require_POST(self.act))),
            *super().get_urls(),
        ]

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if request.method != "GET":
            raise PermissionDenied
        game, organiser = game_or_404(object_id), caller(request)
        title = gettext("%(game)s: %(players)s")
        context = {
            **self.admin_site.each_context(request),
            "game": game,
            "title": title
            % {"game": getattr(game, "title", game.kind), "players": self.players(game)},
            "opts": self.opts,
            "may_reveal": permissions.may_reveal(organiser, game),
            "ruling": RulingForm(game),
        }
        with suppress(Damaged), damage.guard(game):
            gate.view(game, game.turn)
            context |= {"summary": wording.summary(game), "rules": game.describe_options()}
            context |= self._frame(request, game, None)
            rooms = permissions.inspected_rooms(organiser, game)
            context["lines"] = timeline.lines(game, rooms, self._revealed(request, game))
        return render(request, "admin/desk/game.html", context)

    def frame(self, request: HttpRequest, game_id: str, ply: int) -> HttpResponse:
        game = game_or_404(game_id)
        return render(request, game.template("diagram"), self._frame(request, game, ply))

    @served(lanes.PAGES)
    def act(self, request: HttpRequest, game_id: str) -> HttpResponse:
        game, organiser = game_or_404(game_id), caller(request)
        if "verify" in request.POST:
            return self.verify_games(request, Game.objects.filter(pk=game.pk))
        if "rebuild" in request.POST:
            return redirect("job", checking.start_rebuilding(organiser, game).key)
        if "reveal" in request.POST:
            self._reveal(request, game)
        else:
            self._rule(request, game)
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", game.pk)

    def _reveal(self, request: HttpRequest, game: Game) -> None:
        if not permissions.may_reveal(caller(request), game):
            raise PermissionDenied
        audit.log(caller(request), game, gettext_noop("Revealed the hidden cards."))
        request.session["revealed"] = [*request.session.get("revealed", [])[-20:], game.pk]

    def _rule(self, request: HttpRequest, game: Game) -> None:
        if not (form := RulingForm(game, request.POST)).is_valid():
            messages.error(
                request, _("Choose an outcome, and give a reason of up to 200 characters.")
            )
            return
        try:
            rulings.decide(game.pk, caller(request), form.winners(), form.cleaned_data["reason"])
        except Refusal as refusal:
            messages.error(request, refusal.detail)
        else:
            messages.success(request, _("The ruling is made, and the players have been told."))

    def _revealed(self, request: HttpRequest, game: Game) -> bool:
        asked = game.pk in request.session.get("revealed", [])
        return asked and permissions.may_reveal(caller(request), game)

    def _frame(self, request: HttpRequest, game: Game, ply: int | None) -> Json:
        seats = range(len(game.seating)) if self._revealed(request, game) else ()
        state, *revealed = gate.frame(game, [None, *seats], ply)
        return {"game": game, "seats": game.seating, "state": state, "revealed": revealed}
