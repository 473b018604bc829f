"""What a game must provide in order to be played in the lab."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from club.base.plays import Played, Result

from .errors import LabError

if TYPE_CHECKING:
    from .players.base import Player
    from .players.process import Launch
    from .records import GameRecord
    from .terms import Terms

Json = dict[str, Any]


class Position(Protocol):
    """A game for two on its engine. The methods are those of a hosted game's model."""

    def seat_to_act(self) -> int: ...

    def legal_actions(self) -> list[str]: ...

    def apply(self, text: str) -> Played: ...

    def state_for(self, seat: int) -> Json: ...

    def outcome(self) -> Result | None: ...


class LabGame(ABC):
    """List a subclass in the setting `LAB_GAMES`."""

    slug: ClassVar[str]
    title: ClassVar[str]
    # The dotted path of the server's serializer for its options, and what that makes of none.
    options_input: ClassVar[str]
    usual_options: ClassVar[Json]
    # The one package of the game's that a bot in a sandbox may import.
    engine_package: ClassVar[str]
    shuffles: ClassVar[bool] = False
    # The usual number of games.
    games_in_a_duel: ClassVar[int]
    games_in_a_pairing: ClassVar[int]
    # The ending of the file that `export` fills, if the game has a format of its own.
    export_suffix: ClassVar[str | None] = None

    @abstractmethod
    def start(self, options: Json, seed: str) -> Position: ...

    def opening(self, options: Json, seed: str, deal: int) -> Sequence[str]:
        """Actions made for the players, so that games differ where there is no shuffle."""
        return ()

    @abstractmethod
    def computer(self, level: int, terms: Terms) -> Player:
        """A built-in level that plays the same on every machine, or a `LabError`."""

    def uci_engine(self, launch: Launch, terms: Terms) -> Player:
        raise LabError(f"A UCI engine plays chess, not {self.title}.")

    def outside_programs(self) -> list[str]:
        """Those behind the built-in levels, which a sandbox hides."""
        return []

    def export(self, terms: Terms, event: str, records: Iterable[GameRecord]) -> Iterator[str]:
        return iter(())
