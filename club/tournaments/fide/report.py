"""A tournament as FIDE's rules see it. It is plain data, as a worker process has no Django."""

from enum import Enum, auto
from typing import NamedTuple


class Outcome(Enum):
    PENDING = auto()
    PLAYED = auto()
    # Paired but not played: forfeited, or called off.
    UNPLAYED = auto()
    # The one that the pairing gives to the odd player out.
    BYE = auto()
    # With half a point or none.
    SAT_OUT = auto()


class Board(NamedTuple):
    """Players go by their numbers, from 1. Black is 0 where there is no opponent."""

    round: int
    white: int
    black: int
    outcome: Outcome
    white_points: float = 0
    black_points: float = 0


class Report(NamedTuple):
    players: int
    # As planned: the last has rules of its own.
    rounds: int
    boards: tuple[Board, ...]
    # A match of several games is one board, with all their points.
    points_for_a_win: int = 1

    @property
    def rounds_paired(self) -> int:
        return max((board.round for board in self.boards), default=0)

    @property
    def rounds_complete(self) -> int:
        unfinished = (board.round for board in self.boards if board.outcome is Outcome.PENDING)
        return min(unfinished, default=self.rounds_paired + 1) - 1
