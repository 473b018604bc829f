from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext
from django_stubs_ext import StrOrPromise

from club.base.imports import on_first_use
from club.base.plays import Played, Result
from club.base.refusals import IllegalAction, Invalid
from club.base.wording import say
from club.games.models import Game
from club.games.playable import Json
from club.games.registry import register

from . import seat_view
from .engine import CrazyEights, IllegalActionError, Step
from .engine.action import read_action
from .engine.game import SEATS
from .engine.house_rules import house_rules
from .wording import describe

RACE_WON = ngettext_lazy(
    "%(winners)s won the race to %(target)d, with %(points)d point.",
    "%(winners)s won the race to %(target)d, with %(points)d points.",
    "points",
)
RACE_SHARED = ngettext_lazy(
    "%(winners)s shared the race to %(target)d, with %(points)d point.",
    "%(winners)s shared the race to %(target)d, with %(points)d points.",
    "points",
)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except IllegalActionError as error:
        raise IllegalAction(say(error)) from None


@register
class HostedCrazyEights(Game):
    """A game of Crazy Eights in the database."""

    slug = "crazy-eights"
    title = _("Crazy Eights")
    seat_counts = SEATS
    options_input = on_first_use("cardgame.options.CardOptions")
    state_output = on_first_use("cardgame.outputs.CardState")
    move_output = on_first_use("cardgame.outputs.CardDetail")
    diagram_css = "cardgame/css/cards.css"
    computer = on_first_use("cardgame.computer.CardComputer", made=True)
    tagline = _("Match the suit or the number. Eights are wild!")
    hides_information = names_computers = True
    usual_opponents = ("computer:1", "computer:1")
    stand_in_level = 2
    later_details = ("hands_left",)
    endings = {
        "empty_hand": _("%(winners)s won by playing the last card."),
        "blocked": ngettext_lazy(
            "Play was blocked, and %(winners)s won on points.",
            "Play was blocked, and %(winners)s won on points.",
            "count",
        ),
    }

    class Meta:
        proxy = True
        verbose_name, verbose_name_plural = _("Crazy Eights game"), _("Crazy Eights games")

    @cached_property
    def engine(self) -> CrazyEights:
        return CrazyEights.from_snapshot(self.snapshot, self.seed)

    def check_setup(self) -> None:
        if self.computers_wait() and self.is_timed:
            raise Invalid.field(
                "options.step_computer", _("The computer can wait for Play only without a clock.")
            )

    def start(self, seats: int) -> None:
        self.engine = CrazyEights(seats, self.seed, house_rules(self.options))
        self.snapshot = self.engine.snapshot()

    def seat_to_act(self) -> int:
        return self.engine.turn

    def legal_actions(self) -> list[str]:
        return self.engine.legal_actions()

    def read_action(self, text: str) -> str:
        with _refusing():
            return read_action(text)

    def apply(self, text: str) -> Played:
        faced = seat_view.facing(self.engine)
        with _refusing():
            return self._played(self.engine.play(text), faced)

    def state_for(self, seat: int | None) -> Json:
        # Nothing shows before everyone has joined, or a bad hand could be declined.
        dealt = self.started_at is not None
        state = seat_view.state_for(self.engine, seat, dealt=dealt, over=self.is_over)
        return state | {"commitment": self.commitment or state["commitment"]}

    def outcome(self) -> Result | None:
        outcome = self.engine.outcome()
        return Result(*outcome) if outcome else None

    def leave(self, seat: int, reason: str) -> Result | Played:
        faced = seat_view.facing(self.engine)
        played, outcome = self._played(self.engine.leave(seat, reason), faced), self.outcome()
        return outcome if outcome and outcome.reason == reason else played

    def bring_back(self, seat: int) -> Played:
        faced = seat_view.facing(self.engine)
        with _refusing():
            return self._played(self.engine.bring_back(seat), faced)

    def settled_plies(self) -> int:
        if not self.engine.score_sheet:
            return 0
        ends = self.log.filter(detail__has_key="deal_result", version__lte=self.version)
        return ends.values_list("ply", flat=True).last() or 0

    def ending_figures(self) -> dict[str, int]:
        if not (target := self.options["target_score"]):
            return {}
        best = max(self.engine.scores[seat] for seat in self.engine.deal.seated)
        return {"target": target, "points": best}

    @classmethod
    def ending_sentence(cls, ending: Json) -> StrOrPromise:
        if not ending["figures"]:
            return super().ending_sentence(ending)
        return RACE_WON if len(ending["winners"]) == 1 else RACE_SHARED

    def describe_move(self, entry: Json) -> str:
        words = {"draw": pgettext("a card", "draw"), "pass": pgettext("a turn", "pass")}
        action: str = entry["action"]
        return " ".join([words.get(action, action), *entry.get("cards", [])])

    def describe_options(self) -> list[str]:
        return describe(self.options)

    def computers_wait(self) -> bool:
        return bool(self.options["step_computer"])

    def _played(self, step: Step, faced: Json) -> Played:
        self.snapshot = self.engine.snapshot()
        return seat_view.played(step, faced)
