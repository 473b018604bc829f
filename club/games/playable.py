"""What a game must provide in order to be hosted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from club.base.plays import Played, Result

if TYPE_CHECKING:
    from club.accounts.models import User
    from club.api.inputs import Input
    from club.api.schema import Output

Json = dict[str, Any]


class Notice(NamedTuple):
    """Something to join or to do, at the top of a home page."""

    title: str
    text: str
    path: str
    # In place of "Join".
    button: str = ""


class Computer(Protocol):
    """A game's built-in players. They run in worker processes, so they must not need Django."""

    hint_level: int
    # The levels of the opponent that matches its player, weakest first, if the game has one.
    steps: Sequence[int]

    def levels(self) -> Mapping[int, str]:
        """The levels on offer, each with a word or two for people."""

    def objection(self, level: int, options: Json) -> str | None:
        """Why a level that exists cannot play this game here, if it cannot."""

    def choose(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float
    ) -> str:
        """An action for the seat whose view and history these are.

        The history may begin in mid-game, and the view's `earlier_state` is the state before it.
        On a busy server, `share` is the part of its usual thinking time that it should take.
        """

    def accepts_draw(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float
    ) -> bool:
        """Asked only in games that allow draws."""


class Playable:
    """The half of a game's model that its app writes, by wrapping its engine.

    The methods read `options`, `seed` and `snapshot`, and keep `snapshot` up to date. The engine
    may be kept in a cached property called `engine`. Give the serializers and the computer as
    `on_first_use`, so that commands start quickly.
    """

    slug: ClassVar[str]
    title: ClassVar[StrOrPromise]
    seat_counts: ClassVar[range]
    options_input: ClassVar[type[Input]]
    # For the OpenAPI schema: the shape of `state_for`, and what `Played` adds to a move.
    state_output: ClassVar[type[Output]]
    move_output: ClassVar[type[Output]]
    # What its `diagram` template needs.
    diagram_css: ClassVar[str]
    computer: ClassVar[Computer]
    # How each of the game's own endings is told. `%(winners)s` stands for their names, and
    # `count` is their number.
    endings: ClassVar[Mapping[str, StrOrPromise]]
    # Help that a teacher can switch off by itself, with what people call it.
    aids: ClassVar[Mapping[str, StrOrPromise]] = {}
    # A template that its app adds to the home page.
    home_panel: ClassVar[str] = ""
    # For the home page: a few words on the game, and the clocks to offer beside none.
    tagline: ClassVar[StrOrPromise] = ""
    quick_clocks: ClassVar[Sequence[Json]] = ()
    # The other seats of the game that the home page's large button starts.
    usual_opponents: ClassVar[Sequence[str]] = ("computer:1",)
    # Its computers go by names, and not by their levels.
    names_computers: ClassVar[bool] = False
    # The level that takes the seat of someone who leaves, if the game allows that.
    stand_in_level: ClassVar[int | None] = None
    # A template that its app adds to the page of a `school_class`.
    class_panel: ClassVar[str] = ""
    allows_draws: ClassVar[bool] = False
    allows_takebacks: ClassVar[bool] = False
    # A player who has seen a dealt hand must not be able to dodge it.
    hides_information: ClassVar[bool] = False
    # Keys of `Played.detail` that an earlier release did not store, and so a log may lack.
    later_details: ClassVar[Sequence[str]] = ()

    def check_setup(self) -> None:
        """Raise `Invalid` if the options do not go with the clock, the seats or `rated`."""

    def start(self, seats: int) -> None:
        """Set up the first position."""
        raise NotImplementedError

    def seat_to_act(self) -> int:
        raise NotImplementedError

    def legal_actions(self) -> list[str]:
        """What the seat to act may do."""
        raise NotImplementedError

    def read_action(self, text: str) -> str:
        """An action's standard spelling in this position, or `IllegalAction`."""
        raise NotImplementedError

    def apply(self, text: str) -> Played:
        """Act for the seat to act, or raise `IllegalAction` and change nothing."""
        raise NotImplementedError

    def state_for(self, seat: int | None) -> Json:
        """All that a seat, or a spectator, may know of the position. Build it by name."""
        raise NotImplementedError

    def outcome(self) -> Result | None:
        raise NotImplementedError

    def leave(self, seat: int, reason: str) -> Result | Played:
        """A seat resigns or runs out of time: the result, or the step with which play goes on."""
        raise NotImplementedError

    def bring_back(self, seat: int) -> Played:
        """With a `stand_in_level`: put a seat that left into play again, or `IllegalAction`."""
        raise NotImplementedError

    def settled_plies(self) -> int:
        """How many of the first moves no longer bear on play, so that a computer may skip them."""
        return 0

    def ending_figures(self) -> dict[str, int]:
        """Numbers for the sentence about one of the game's own endings."""
        return {}

    @classmethod
    def ending_sentence(cls, ending: Json) -> StrOrPromise:
        return cls.endings[ending["code"]]

    def seat_title(self, seat: int) -> str:
        return _("Seat %(number)d") % {"number": seat + 1}

    def describe_options(self) -> list[str]:
        """Each departure from the usual game, in plain words."""
        return []

    @classmethod
    def captions(cls, games: Sequence[Any]) -> Mapping[str, str]:
        """A few words on how each of these games of its kind went, such as its opening, by id."""
        return {}

    @classmethod
    def notices(cls, user: User) -> Sequence[Notice]:
        """What its app has going on for a person. `pushes.call_away` tells of news."""
        return ()

    @classmethod
    def stock_demo(cls, organiser: User) -> None:
        """Adds whatever its app has to show besides games."""

    def new_caption(self) -> str:
        """The caption that the present position gives a game, if it gives one."""
        return ""

    def describe_move(self, entry: Json) -> str:
        """An entry of the log, as the gate gives it, for an organiser to read."""
        return str(entry["action"])

    def computers_wait(self) -> bool:
        """Whether computers take their turns only when a person lets them."""
        return False
