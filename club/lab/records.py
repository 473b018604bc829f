"""A game that has been played, with all that it takes to play it again."""

from dataclasses import asdict, dataclass
from hashlib import blake2b
from typing import Self

from .errors import Fault
from .games import Json
from .table import Table
from .terms import Deal, Terms


@dataclass(frozen=True)
class GameRecord:
    # From 1. Games 1 and 2 are a pair: one deal, with the seats swapped.
    number: int
    # By seat.
    players: list[str]
    seeds: list[int]
    deal: Deal
    # Those made after the opening.
    actions: list[str]
    # None for a draw.
    winner: int | None
    reason: str
    # The loser's.
    fault: Fault | None = None

    @classmethod
    def from_json(cls, data: Json) -> Self:
        deal = Deal.from_json(data["deal"])
        fault = data["fault"] and Fault(**data["fault"])
        return cls(**{**data, "deal": deal, "fault": fault})

    def as_json(self) -> Json:
        fault = self.fault and asdict(self.fault)
        return {**vars(self), "deal": self.deal._asdict(), "fault": fault}

    @property
    def first_seat(self) -> int:
        """Where the first player of the pair sat."""
        return 1 - self.number % 2

    @property
    def culprit(self) -> int | None:
        """The seat whose fault ended the game."""
        return 1 - self.winner if self.fault and self.winner is not None else None

    def points(self, seat: int) -> float:
        return 0.5 if self.winner is None else float(self.winner == seat)

    def digest(self) -> bytes:
        """Equal for two games that went the same way, whoever played them."""
        course = " ".join([self.deal.seed, *self.deal.opening, *self.actions])
        return blake2b(course.encode(), digest_size=8).digest()

    def table(self, terms: Terms) -> Table:
        """As it stood at the end."""
        return Table(terms, Deal(self.deal.seed, (*self.deal.opening, *self.actions)))
