"""Inspecting games. Nothing is edited here: a ruling goes through the same services as play."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from club.accounts import permissions
from club.accounts.authentication import caller
from club.base.phrases import and_list
from club.base.refusals import Refusal
from club.games import history
from club.games.models import Game
from club.games.pages.game import game_or_404
from club.games.playable import Json
from club.games.services import rulings
from club.games.verification import verify

from . import filters, timeline
from .exports import EXPORTS
from .forms import RulingForm
from .inspection import InspectionAdmin


class GameAdmin(InspectionAdmin[Game]):
    """For all games together, and for each game's app to register its own model with."""

    list_display = [
        "id",
        "kind",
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
    search_fields = ["id"]
    search_help_text = "A game’s id, or a player’s name."
    sortable_by = ["created_at"]
    actions = ["verify_games"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        games = super().get_queryset(request).prefetch_related("seats")
        return games if self.model is Game else games.filter(kind=self.model.slug)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Game], search_term: str
    ) -> tuple[QuerySet[Game], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        by_id = queryset.filter(pk=term if term.isalnum() else "")
        return by_id if by_id.exists() else filters.played_by(queryset, term), False

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        try:
            return super().get_changelist_instance(request)
        except OverflowError:
            raise IncorrectLookupParameters from None

    def get_actions(self, request: HttpRequest, *args: Any, **kwargs: Any) -> dict[str, Any]:
        exports = {
            export.__name__: (export, export.__name__, label)
            for export, label, model in EXPORTS
            if Game in (model, self.model) or model is self.model
        }
        return {**super().get_actions(request), **exports}

    def players(self, game: Game) -> str:
        return " – ".join(
            f"{seat} (bot)" if seat.kind == "bot" else str(seat) for seat in game.seating
        )

    def result(self, game: Game) -> str | None:
        winners = [seat for seat in game.seating if seat.won]
        how = game.reason.replace("_", " ") + " (imported)" * game.is_imported
        return f"{and_list(winners)}: {how}" if winners else how or None

    @admin.action(description="Verify by replaying")
    def verify_games(self, request: HttpRequest, games: QuerySet[Game]) -> None:
        faults = [f"{game}: {fault}" for game in games.iterator(200) if (fault := verify(game))]
        for fault in faults[:20]:
            messages.error(request, fault)
        if not faults:
            messages.success(request, "The replay agrees with the snapshot, result and commitment.")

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
        game = game_or_404(object_id)
        context = {
            **self.admin_site.each_context(request),
            **self._frame(request, game, game),
            "title": f"{game.title}: {self.players(game)}",
            "opts": self.opts,
            "lines": timeline.lines(game, self._revealed(request, game)),
            "may_reveal": permissions.may_reveal(caller(request), game),
            "ruling": RulingForm(game),
        }
        return render(request, "admin/desk/game.html", context)

    def frame(self, request: HttpRequest, game_id: str, ply: int) -> HttpResponse:
        game = game_or_404(game_id)
        context = self._frame(request, game, history.rewound(game, ply))
        return render(request, game.template("diagram"), context)

    def act(self, request: HttpRequest, game_id: str) -> HttpResponse:
        game, organiser = game_or_404(game_id), caller(request)
        if "verify" in request.POST:
            self.verify_games(request, Game.objects.filter(pk=game.pk))
        elif "reveal" in request.POST:
            if not permissions.may_reveal(organiser, game):
                raise PermissionDenied
            self.log_change(request, game, "Revealed the hidden cards.")
            request.session["revealed"] = [*request.session.get("revealed", [])[-20:], game.pk]
        elif (form := RulingForm(game, request.POST)).is_valid():
            try:
                game = rulings.rule(game.pk, organiser, form.winners(), form.cleaned_data["reason"])
            except Refusal as refusal:
                messages.error(request, refusal.detail)
            else:
                self.log_change(request, game, f"Ruled {form.verdict()}: {game.note}")
                messages.success(request, "The ruling is made, and the players have been told.")
        else:
            messages.error(request, "Choose an outcome, and give a reason of up to 200 characters.")
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", game.pk)

    def _revealed(self, request: HttpRequest, game: Game) -> bool:
        asked = game.pk in request.session.get("revealed", [])
        return asked and permissions.may_reveal(caller(request), game)

    def _frame(self, request: HttpRequest, game: Game, position: Game) -> Json:
        seats = game.seating if self._revealed(request, game) else []
        revealed = [position.state_for(seat.index) for seat in seats]
        return {
            "game": game,
            "seats": game.seating,
            "state": position.state_for(None),
            "revealed": revealed,
        }
