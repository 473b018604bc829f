"""Serves the ordinary Django views over ASGI, each request on its lane's threads.

A streamed answer is made in slices, and holds a thread only during each. So downloads take turns
with each other and give way to moves, and one that is read slowly costs nobody anything.
"""

import asyncio
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext, suppress
from io import BytesIO
from typing import Any
from weakref import WeakValueDictionary

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.utils.functional import cached_property
from django.utils.translation import activate, get_language

from . import arrivals, lanes
from .asgi_types import Message, Receive, Scope, Send
from .language import carried
from .promises import Promise
from .serving import serving_of

PART = 64 * 1024
SLICE_SECONDS = 0.004

# One for each token or browser, so that a hundred downloads get no more turns than one.
_turnstiles: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()


class Bridge:
    def __init__(self, views: Any) -> None:
        self.views = views

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = BytesIO((await receive()).get("body", b""))
        environ: Any = build_environ(scope, body)  # type: ignore[arg-type]
        lane, _, subject = serving_of(scope["method"], scope["path"])
        answer = _Answer(self.views, environ, scope.get("lane", lane), receive, send)
        with closing(answer), suppress(lanes.Abandoned):
            with arrivals.waiting(subject) if subject else nullcontext() as arrival:
                environ["parlour.arrival"] = arrival
                await answer.begin()
            await answer.finish()


class _Answer:
    def __init__(
        self, views: Any, environ: Any, lane: ThreadPoolExecutor, receive: Receive, send: Send
    ) -> None:
        self.views, self.environ, self.lane = views, environ, lane
        self.receive, self.send = receive, send
        self.language = settings.LANGUAGE_CODE
        self.response: Any = None
        self.chunks: Iterator[bytes] = iter(())
        self.unsent = bytearray()
        self.begun = self.made = False

    async def begin(self) -> None:
        async with self.turnstile if self.lane is lanes.BULK else nullcontext():
            await self._slice()

    async def finish(self) -> None:
        # The rest may be made on other threads.
        activate(self.language)
        if isinstance(self.response, Promise):
            self.response = await self.response.kept(self.lane, self.hanging_up)
            self.unsent += self.response.content
        while not self.made:
            if self.hanging_up.done():
                raise lanes.Abandoned
            if len(self.unsent) >= PART:
                await self._send_part()
            async with self.turnstile:
                await self._slice()
        await self._send_part()

    def close(self) -> None:
        if "hanging_up" in vars(self):
            self.hanging_up.cancel()
        if self.response is not None and not self.made:
            # The lanes take no more work once the server is stopping.
            with suppress(RuntimeError):
                self.lane.submit(self.response.close)

    @cached_property
    def hanging_up(self) -> asyncio.Future[Message]:
        return asyncio.ensure_future(self.receive())

    @cached_property
    def turnstile(self) -> asyncio.Lock:
        headers = dict(self.environ["asgi.scope"]["headers"])
        caller = headers.get(b"authorization") or headers.get(b"cookie", b"")
        return _turnstiles.setdefault(caller, asyncio.Lock())

    async def _slice(self) -> None:
        await lanes.start(self.lane, carried(self._make))

    def _make(self) -> None:
        if self.response is None:
            self.response = self.views(self.environ, lambda status, headers: None)
            self.chunks = iter(self.response)
            self.language = get_language() or self.language
        until = time.monotonic() + SLICE_SECONDS
        for chunk in self.chunks:
            self.unsent += chunk
            if self.response.streaming and (len(self.unsent) >= PART or time.monotonic() > until):
                return
        self.made = True
        self.response.close()

    async def _send_part(self) -> None:
        if not self.begun:
            self.begun = True
            await self.send(self._head())
        part, self.unsent = bytes(self.unsent), bytearray()
        await self.send({"type": "http.response.body", "body": part, "more_body": not self.made})

    def _head(self) -> Message:
        response = self.response
        if self.made and response.status_code not in (204, 304):
            response.headers.setdefault("Content-Length", len(self.unsent))
        cookies = [("Set-Cookie", each.output(header="")) for each in response.cookies.values()]
        headers = [
            (name.lower().encode(), text.strip().encode("latin-1"))
            for name, text in (*response.items(), *cookies)
        ]
        return {"type": "http.response.start", "status": response.status_code, "headers": headers}
