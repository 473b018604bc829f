"""What a game reports about itself."""

from dataclasses import dataclass
from typing import NamedTuple

from .card import Card


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    reason: str


class DealResult(NamedTuple):
    """One line of the score sheet."""

    winners: tuple[int, ...]
    reason: str
    # What each seat collected.
    points: tuple[int, ...]


@dataclass(slots=True)
class Step:
    """What one action did. Only the seat that acted may see `drawn`."""

    action: str
    drawn: tuple[Card, ...] = ()
    reshuffled: bool = False
    ends_turn: bool = True
    # The seat that a queen passed over.
    skipped: int | None = None
    reversed: bool = False
    deal_result: DealResult | None = None
    # With `deal_result`: what each seat held when that deal ended.
    hands_left: tuple[tuple[Card, ...], ...] = ()
