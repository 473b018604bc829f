import random
from dataclasses import dataclass, replace

from ..engine.board import Board
from ..engine.move import Move
from ..engine.words import pgettext_lazy
from .openings import book_move
from .search import Limits, Search

OPENING_PLIES = 10
OPENING_NOISE = 6
# Enough to mate a bare king with a rook, which even the lowest level should not drag out.
FINISHING = Limits(0.5, nodes=4000)
# About what level 5 reaches in its time.
MOST_NODES_UNTIMED = 30_000


@dataclass(frozen=True)
class Level:
    name: str
    limits: Limits
    # How far it misjudges a move, as a standard deviation in hundredths of a pawn.
    noise: int = 0
    # How often it plays without looking at the reply: hanging a piece, or taking a defended one.
    hastiness: float = 0


HASTY = Limits(0.2, depth=1, quiescence=False)
LEVELS = {
    1: Level(
        pgettext_lazy("computer level", "Beginner"), Limits(0.2, depth=1), noise=120, hastiness=0.6
    ),
    2: Level(
        pgettext_lazy("computer level", "Learner"), Limits(0.2, depth=1), noise=50, hastiness=0.15
    ),
    3: Level(
        pgettext_lazy("computer level", "Casual"), Limits(0.3, depth=2), noise=25, hastiness=0.02
    ),
    4: Level(pgettext_lazy("computer level", "Keen"), Limits(0.5, nodes=2500), noise=6),
    5: Level(pgettext_lazy("computer level", "Club"), Limits(1.1)),
}


def choose_move(board: Board, level: Level, seconds: float | None, rng: random.Random) -> Move:
    """`seconds` is the most that the clock allows. With None, every machine plays the same move."""
    if move := book_move(board, rng):
        return move
    if len(moves := board.legal_moves()) == 1:
        return moves[0]
    limits, noise = HASTY if rng.random() < level.hastiness else level.limits, level.noise
    if level.noise and len(board.armies[board.side ^ 1]) == 1:
        limits, noise = FINISHING, 0
    elif len(board.history) < OPENING_PLIES:
        noise = max(noise, OPENING_NOISE)
    bias = {move: round(rng.gauss(0, noise)) for move in moves}
    if seconds is None:
        limits = replace(limits, seconds=float("inf"), nodes=min(limits.nodes, MOST_NODES_UNTIMED))
    else:
        limits = replace(limits, seconds=min(limits.seconds, seconds))
    return Search(board, limits).run(bias).move
