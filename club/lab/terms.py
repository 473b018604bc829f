"""All that decides a game but its players."""

import hmac
from dataclasses import dataclass
from typing import NamedTuple

from .games import Json, LabGame


class Deal(NamedTuple):
    """How a pair of games starts: the seed of its shuffles, and any actions made for it."""

    seed: str
    opening: tuple[str, ...] = ()

    @staticmethod
    def from_json(data: Json) -> "Deal":
        return Deal(data["seed"], tuple(data["opening"]))


@dataclass(frozen=True)
class Terms:
    game: LabGame
    options: Json
    seed: str
    # CPU seconds for one decision.
    move_time: float = 1
    megabytes: int = 1024
    # For a UCI engine's move.
    nodes: int | None = None

    @property
    def clocks(self) -> list[int]:
        """For a view: the milliseconds that each seat has for a decision."""
        return [round(1000 * self.move_time)] * 2

    def deal(self, number: int) -> Deal:
        opening = self.game.opening(self.options, self._derived("openings"), number)
        seed = self._derived("deal", number) if self.game.shuffles else ""
        return Deal(seed, tuple(opening))

    def seed_for(self, deal: int, half: int, seat: int) -> int:
        """A bot's own. Nothing of a deal can be worked out from it."""
        return int(self._derived("bot", deal, half, seat)[:12], 16)

    def _derived(self, *purpose: object) -> str:
        message = ":".join(map(str, purpose)).encode()
        return hmac.digest(self.seed.encode(errors="replace"), message, "sha256").hex()
