"""Judging a solver's moves against the lines that a puzzle accepts."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..computer.search import Limits, Search
from ..engine import IllegalMoveError, StandardChessGame
from ..engine.board import Board
from .finding import mating_moves

CONTINUE, SOLVED, WRONG = "continue", "solved", "wrong"
# A few hundredths of a second, as the solver waits for it.
REFUTING = Limits(float("inf"), nodes=1200)
NODES_A_PAUSE = 12

Line = Sequence[str]


class Stopped(Exception):
    """The solver's move at `index` cannot be played: it is illegal, or comes after the end."""

    def __init__(self, index: int, illegal: IllegalMoveError | None = None) -> None:
        self.index, self.illegal = index, illegal


class Walk(NamedTuple):
    status: str
    # By both sides. While the puzzle goes on, the last is the opponent's.
    played: list[str]
    # The solver's next, while the puzzle goes on.
    expected: str | None = None

    @property
    def own(self) -> list[str]:
        return self.played[::2]


def walk(fen: str, lines: Sequence[Line], moves: Sequence[str]) -> Walk:
    """Any mate solves it. Where lines agree so far, the first of them gives the reply."""
    game, played, status = StandardChessGame.from_fen(fen), list[str](), CONTINUE
    for index, text in enumerate(moves):
        if status != CONTINUE:
            raise Stopped(index)
        try:
            move = game.parse(text)
        except IllegalMoveError as error:
            raise Stopped(index, error) from None
        game.push(move)
        played.append(move.uci)
        line = _following(lines, played)
        if game.is_check() and not game.legal_moves():
            status = SOLVED
        elif line is None or len(line) == len(played):
            status = SOLVED if line else WRONG
        else:
            played.append(line[len(played)])
            game.push(played[-1])
    line = _following(lines, played) if status == CONTINUE else None
    return Walk(status, played, line[len(played)] if line else None)


@lru_cache(4096)
def refutation(
    fen: str, played: tuple[str, ...], pause: Callable[[], object] = lambda: None
) -> str | None:
    """The opponent's best answer to a wrong move, if that has not ended the game."""
    game = StandardChessGame.from_fen(fen)
    for move in played:
        game.push(move)
    if game.outcome():
        return None
    return next(iter(mating_moves(game)), None) or _Pausing(game.board, pause).run().move.uci


class _Pausing(Search):
    def __init__(self, board: Board, pause: Callable[[], object]) -> None:
        super().__init__(board, REFUTING)
        self.pause = pause

    def _count_node(self) -> None:
        super()._count_node()
        if self.nodes % NODES_A_PAUSE == 0:
            self.pause()


def _following(lines: Sequence[Line], played: list[str]) -> Line | None:
    return next((line for line in lines if list(line[: len(played)]) == played), None)
