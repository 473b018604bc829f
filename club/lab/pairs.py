"""A pair: one deal, played from both sides."""

from collections.abc import Sequence
from typing import NamedTuple

from . import referee
from .players.base import Player
from .players.entrants import Entrant
from .records import GameRecord
from .terms import Terms

Games = tuple[GameRecord, GameRecord]


class Pair(NamedTuple):
    # Both from 0.
    number: int
    deal: int
    # Places in the list of entrants.
    first: int
    second: int


class PairPlayer:
    """A worker's part. It keeps its players, as some can keep their processes."""

    def __init__(self, terms: Terms, entrants: Sequence[Entrant]) -> None:
        self.terms, self.entrants = terms, entrants
        self._players: dict[int, Player] = {}

    def __call__(self, pair: Pair) -> Games:
        return self.half(pair, 0), self.half(pair, 1)

    def half(self, pair: Pair, half: int) -> GameRecord:
        places = (pair.second, pair.first) if half else (pair.first, pair.second)
        for place in places:
            if place not in self._players:
                self._players[place] = self.entrants[place].player(self.terms)
        names = [self.entrants[place].name for place in places]
        fixture = referee.Fixture(2 * pair.number + half + 1, pair.deal, names)
        return referee.play(self.terms, fixture, [self._players[place] for place in places])
