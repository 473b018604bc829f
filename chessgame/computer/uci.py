"""The strongest levels, played by Stockfish or any other UCI engine that is installed."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import NamedTuple

import chess
import chess.engine

from ..engine.words import pgettext_lazy

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 5


class UciLevel(NamedTuple):
    name: str
    nodes: int | None
    seconds: float


# Every engine can count nodes, while few can be told a rating.
UCI_LEVELS = {
    6: UciLevel(pgettext_lazy("computer level", "Expert"), 4_000, 0.5),
    7: UciLevel(pgettext_lazy("computer level", "Master"), 40_000, 0.7),
    8: UciLevel(pgettext_lazy("computer level", "Full strength"), None, 1.0),
}


class EngineFailed(Exception):
    pass


@cache
def engine_path() -> str | None:
    if chosen := os.environ.get("PARLOUR_UCI_ENGINE"):
        if (path := shutil.which(chosen)) is None:
            logger.warning("PARLOUR_UCI_ENGINE is %s, which is not a program.", chosen)
        return path
    return shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")


_running: list[chess.engine.SimpleEngine] = []


@contextmanager
def engine(patience: float = PATIENCE_SECONDS) -> Iterator[chess.engine.SimpleEngine]:
    """This process's engine. One that has died or hung is ended, and replaced at the next call."""
    try:
        if not _running:
            path = engine_path() or ""
            _running.append(chess.engine.SimpleEngine.popen_uci(path, timeout=patience))
        yield _running[0]
    except (chess.engine.EngineError, OSError) as error:
        close()
        raise EngineFailed(repr(error)) from None


def close() -> None:
    while _running:
        with suppress(RuntimeError):
            _running.pop().close()


def choose_move(start: str | None, moves: list[str], level: UciLevel, seconds: float) -> str:
    board = chess.Board(start or chess.STARTING_FEN)
    for move in moves:
        board.push_uci(move)
    limit = chess.engine.Limit(time=min(level.seconds, seconds), nodes=level.nodes)
    with engine() as running:
        # A new `game` clears the engine's memory, which a stronger level may have filled.
        chosen = running.play(board, limit, game=level).move
    if not chosen:
        raise EngineFailed("The engine gave no move.")
    return chosen.uci()
