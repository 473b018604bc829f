"""Where blocking code runs: a few small, fixed pools of threads.

Django's ASGI handler would start a thread and a database connection for every request. Separate
pools keep a class that logs in at once, or a long admin page, out of the way of moves.
"""

import asyncio
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from io import BytesIO
from typing import Any, ParamSpec, TypeVar

from a2wsgi import WSGIMiddleware
from a2wsgi.wsgi import build_environ
from django.db import close_old_connections

from .asgi_types import Message, Receive, Scope, Send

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
        self.views = views
        self.streaming: dict[ThreadPoolExecutor, Any] = {}
        for lane in (PAGES, SLOW, BULK):
            self.streaming[lane] = WSGIMiddleware(views)
            self.streaming[lane].executor = lane

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (lane := lane_of(scope)) in self.streaming:
            await self.streaming[lane](scope, receive, send)
            return
        # A small answer takes one trip to its thread, where a2wsgi would make five.
        body = BytesIO((await receive()).get("body", b""))
        environ = build_environ(scope, body)  # type: ignore[arg-type]
        for message in await asyncio.get_running_loop().run_in_executor(lane, self._call, environ):
            await send(message)

    def _call(self, environ: Any) -> list[Message]:
        head: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            head["status"] = int(status[:3])
            head["headers"] = [
                (name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers
            ]

        with closing(self.views(environ, start_response)) as response:
            return [head, {"type": "http.response.body", "body": b"".join(response)}]
