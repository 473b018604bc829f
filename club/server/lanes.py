"""Where blocking code runs: a few small, fixed pools of threads.

Django's ASGI handler would start a thread and a database connection for every request. Separate
pools keep a class that logs in at once, or a long admin page, out of the way of moves.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from contextvars import copy_context
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections, connection

P = ParamSpec("P")
T = TypeVar("T")

PLAY = ThreadPoolExecutor(4, "play")
# SQLite takes one writer, so moves on several threads would only fight over the interpreter.
MOVES = ThreadPoolExecutor(1, "moves") if connection.vendor == "sqlite" else PLAY
POLLS = ThreadPoolExecutor(1, "polls")
PAGES = ThreadPoolExecutor(3, "pages")
FEEDS = ThreadPoolExecutor(2, "feeds")
FORMS = ThreadPoolExecutor(2, "forms")
BULK = ThreadPoolExecutor(2, "bulk")
UPLOADS = ThreadPoolExecutor(1, "uploads")
ENROLMENT = ThreadPoolExecutor(1, "enrolment")

# The longest that a poll gives way, so that a busy server still answers it.
PATIENCE_SECONDS = 0.05
# About what it takes to send a move's answer and its pushes.
SENDING_SECONDS = 0.003
# The longest and the least that a piece of long work waits.
LULL_SECONDS, LOOK_SECONDS = 0.03, 0.0005

# All that somebody expects an answer to at once, with its lane.
_in_hand: dict[asyncio.Future[Any], ThreadPoolExecutor] = {}


class Abandoned(Exception):
    """Nobody is left to answer: the client has gone, or the server is stopping."""


async def in_play_lane(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a short piece of database work for a socket or a stream."""
    return await in_lane(PLAY, function, *args, **kwargs)


async def in_lane(
    lane: ThreadPoolExecutor, function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
) -> T:
    def run() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            close_old_connections()

    return await start(lane, run)


def start(lane: ThreadPoolExecutor, function: Callable[..., T], *args: Any) -> asyncio.Future[T]:
    # The context carries the reader's language.
    work = asyncio.get_running_loop().run_in_executor(lane, copy_context().run, function, *args)
    if lane not in (POLLS, UPLOADS, ENROLMENT):
        _in_hand[work] = lane
        work.add_done_callback(_in_hand.pop)
    return work


def wait_for_lull() -> None:
    """For a thread that does long work in short pieces: let requests go first, but not for ever."""
    until = time.monotonic() + LULL_SECONDS
    # Always once: the event loop may be waiting for the interpreter with a request in its hand.
    time.sleep(LOOK_SECONDS)
    while _in_hand and time.monotonic() < until:
        time.sleep(SENDING_SECONDS)


async def give_way(since: float) -> None:
    """Wait for a lull in play. All lanes share one interpreter, so any work slows a move."""
    if _play_in_hand():
        with suppress(TimeoutError):
            async with asyncio.timeout_at(since + PATIENCE_SECONDS):
                while play := _play_in_hand():
                    await asyncio.wait(play)
                    await asyncio.sleep(SENDING_SECONDS)


def _play_in_hand() -> list[asyncio.Future[Any]]:
    return [work for work, lane in _in_hand.items() if lane in (PLAY, MOVES)]


def on_loop(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T]) -> T:
    """The way back: a lane's thread waits for the event loop, but not for one that has stopped."""
    future = asyncio.run_coroutine_threadsafe(work, loop)
    while not wait([future], 0.2).done:
        if not loop.is_running():
            work.close()
            raise Abandoned
    return future.result()
