"""Where blocking code runs: a few small, fixed pools of threads.

Django's ASGI handler would start a thread and a database connection for every request. Separate
pools keep a class that logs in at once, or a long admin page, out of the way of moves.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from a2wsgi import WSGIMiddleware
from django.db import close_old_connections

from .asgi_types import Receive, Scope, Send

P = ParamSpec("P")
T = TypeVar("T")

PLAY = ThreadPoolExecutor(4, "play")
POLLS = ThreadPoolExecutor(1, "polls")
PAGES = ThreadPoolExecutor(3, "pages")
SLOW = ThreadPoolExecutor(2, "slow")
BULK = ThreadPoolExecutor(2, "bulk")

_routes: list[tuple[re.Pattern[str], ThreadPoolExecutor]] = []


async def in_play_lane(function: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a short piece of database work for a socket or a stream."""

    def run() -> T:
        try:
            return function(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(PLAY, run)


def send_to(lane: ThreadPoolExecutor, pattern: str) -> None:
    """For paths whose work grows with the data, such as exports."""
    _routes.append((re.compile(pattern), lane))


def lane_of(scope: Scope) -> ThreadPoolExecutor:
    for pattern, lane in _routes:
        if pattern.search(scope["path"]):
            return lane
    if isinstance(chosen := scope.get("lane"), ThreadPoolExecutor):
        return chosen
    if scope["path"].startswith(("/api/", "/healthz")):
        return PLAY
    # Pages play through the API, so what they post is mostly a password to be hashed.
    return SLOW if scope["method"] == "POST" else PAGES


class Lanes:
    """Serves the ordinary Django views, each request on its lane's threads."""

    def __init__(self, views: Any) -> None:
        self.servers: dict[ThreadPoolExecutor, Any] = {}
        for lane in (PLAY, POLLS, PAGES, SLOW, BULK):
            self.servers[lane] = WSGIMiddleware(views)
            self.servers[lane].executor = lane

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.servers[lane_of(scope)](scope, receive, send)
