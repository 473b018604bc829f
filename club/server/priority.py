"""Moves go first.

All threads share one interpreter, which a move gives up at every query and then has to queue for.
So other work runs one piece at a time, and pauses before each of its reads while a move is in hand,
until it begins to write.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import connection

from .turns import Turns

T = TypeVar("T")

# Enough for a page.
TURN_SECONDS = 0.03
# Brief work goes ahead of whatever has waited less than this for its turn.
COURTESY_SECONDS = 0.1
# A server that is full of moves must still do other work. So that pauses only this long after it
# was asked for, and only this long into a run of moves without a break.
PATIENCE_SECONDS, RUN_SECONDS = 0.5, 0.05
# About what it takes to send a move's answer and its pushes.
SENDING_SECONDS = 0.002

_turns = Turns(TURN_SECONDS)
_moves = 0
_run_began = 0.0
_clear = threading.Event()
_clear.set()


def go_first(move: asyncio.Future[Any]) -> None:
    _count(1)
    move.add_done_callback(lambda _: move.get_loop().call_later(SENDING_SECONDS, _count, -1))


def _count(more: int) -> None:
    global _moves, _run_began
    if not _moves:
        _run_began = time.monotonic()
    _moves += more
    if _moves:
        _clear.clear()
    else:
        _clear.set()


def give_way() -> None:
    """For work that computes without a query, to call every half a millisecond or so.

    It must hold no lock. The event loop may be waiting for the interpreter with a move in hand.
    """
    time.sleep(0)
    if not _clear.is_set():
        _clear.wait(_run_began + RUN_SECONDS - time.monotonic())


def after_moves(work: Callable[[], T], *, brief: bool) -> Callable[[], T]:
    until = time.monotonic() + PATIENCE_SECONDS
    writes = False

    def pause() -> None:
        _turns.take(0 if brief else COURTESY_SECONDS)
        if not _clear.is_set():
            _clear.wait(min(until, _run_began + RUN_SECONDS) - time.monotonic())

    def pause_first(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        nonlocal writes
        # A writer holds the very lock that a move needs, even while it builds its pushes.
        writes = writes or connection.in_atomic_block or not sql.startswith("SELECT")
        if not writes:
            pause()
        return execute(sql, *rest)

    def run() -> T:
        pause()
        try:
            with connection.execute_wrapper(pause_first):
                return work()
        finally:
            _turns.leave()

    return run
