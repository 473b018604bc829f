"""Where blocking code runs: a few small, fixed pools of threads.

Django's ASGI handler would start a thread and a database connection for every request. Separate
pools keep a class that logs in at once, or a long admin page, out of the way of moves.
"""

import asyncio
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor, wait
from typing import Any, ParamSpec, TypeVar

from django.db import close_old_connections, connection

from . import priority
from .language import carried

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
# Their work comes in many small pieces, which would pile up if each waited behind whole pages.
BRIEF = (PLAY, POLLS, FEEDS)

# The longest and the least that a piece of long work waits.
LULL_SECONDS, LOOK_SECONDS = 0.03, 0.0005
LOOK_AGAIN_SECONDS = 0.003

# All that somebody expects an answer to at once.
_in_hand: set[asyncio.Future[Any]] = set()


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

    return await start(lane, carried(run))


def start(lane: ThreadPoolExecutor, function: Callable[[], T]) -> asyncio.Future[T]:
    loop = asyncio.get_running_loop()
    if lane is MOVES:
        priority.go_first(work := loop.run_in_executor(lane, function))
    else:
        work = loop.run_in_executor(lane, priority.after_moves(function, brief=lane in BRIEF))
    if lane not in (POLLS, UPLOADS, ENROLMENT):
        _in_hand.add(work)
        work.add_done_callback(_in_hand.remove)
    return work


def wait_for_lull() -> None:
    """For a thread that does long work in short pieces: let requests go first, but not for ever."""
    until = time.monotonic() + LULL_SECONDS
    # Always once: the event loop may be waiting for the interpreter with a request in its hand.
    time.sleep(LOOK_SECONDS)
    while _in_hand and time.monotonic() < until:
        time.sleep(LOOK_AGAIN_SECONDS)


def on_loop(loop: asyncio.AbstractEventLoop, work: Coroutine[Any, Any, T]) -> T:
    """The way back: a lane's thread waits for the event loop, but not for one that has stopped."""
    future = asyncio.run_coroutine_threadsafe(work, loop)
    while not wait([future], 0.2).done:
        if not loop.is_running():
            work.close()
            raise Abandoned
    return future.result()
