"""Moves go first.

All threads share one interpreter, which a move gives up at every query and then has to queue for.
So other work pauses before each of its reads while a move is in hand, until it begins to write.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

# Counted from when the work was asked for, so that a server that is full of moves still does it.
PATIENCE_SECONDS = 0.05
# About what it takes to send a move's answer and its pushes.
SENDING_SECONDS = 0.002

_moves = 0
_clear = threading.Event()
_clear.set()


def go_first(move: asyncio.Future[Any]) -> None:
    _count(1)
    move.add_done_callback(lambda _: move.get_loop().call_later(SENDING_SECONDS, _count, -1))


def _count(more: int) -> None:
    global _moves
    _moves += more
    if _moves:
        _clear.clear()
    else:
        _clear.set()


def after_moves(work: Callable[[], T]) -> Callable[[], T]:
    until = time.monotonic() + PATIENCE_SECONDS

    def pause() -> None:
        if not _clear.is_set():
            _clear.wait(until - time.monotonic())

    def pause_first(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        nonlocal until
        if connection.in_atomic_block or not sql.startswith("SELECT"):
            # A writer holds the very lock that a move needs, even while it builds its pushes.
            until = 0
        pause()
        return execute(sql, *rest)

    def run() -> T:
        pause()
        with connection.execute_wrapper(pause_first):
            return work()

    return run
