"""Serves the ordinary Django views over ASGI, each request on its lane's threads.

a2wsgi's own middleware makes five trips to the thread for a small answer, and loses that thread for
good if a download is cancelled.
"""

import asyncio
from contextlib import closing, suppress
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ

from .asgi_types import Message, Receive, Scope, Send
from .lanes import Abandoned, lane_of, on_loop, start

PART = 64 * 1024


class Bridge:
    def __init__(self, views: Any) -> None:
        self.views = views

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = BytesIO((await receive()).get("body", b""))
        environ = build_environ(scope, body)  # type: ignore[arg-type]
        with closing(_Answer(receive, send)) as answer, suppress(Abandoned):
            await start(lane_of(scope), answer.make, self.views, environ)
            await answer.send_part(more=False)


class _Answer:
    """A small one is sent when its thread is free again. A large one goes out as it is made."""

    def __init__(self, receive: Receive, send: Send) -> None:
        self.loop, self.receive, self.send = asyncio.get_running_loop(), receive, send
        self.head: Message | None = None
        self.unsent = bytearray()
        self.hanging_up: asyncio.Future[Message] | None = None
        self.closed = False

    def make(self, views: Any, environ: Any) -> None:
        with closing(views(environ, self._start)) as response:
            for chunk in response:
                if len(self.unsent) >= PART:
                    on_loop(self.loop, self.send_part(more=True))
                self.unsent += chunk

    async def send_part(self, *, more: bool) -> None:
        if self.closed or (self.hanging_up and self.hanging_up.done()):
            raise Abandoned
        if self.head:
            head, self.head = self.head, None
            await self.send(head)
            self.hanging_up = asyncio.ensure_future(self.receive()) if more else None
        part, self.unsent = bytes(self.unsent), bytearray()
        await self.send({"type": "http.response.body", "body": part, "more_body": more})

    def close(self) -> None:
        self.closed = True
        if self.hanging_up:
            self.hanging_up.cancel()

    def _start(self, status: str, headers: list[tuple[str, str]]) -> None:
        pairs = [(name.lower().encode(), text.strip().encode("latin-1")) for name, text in headers]
        self.head = {"type": "http.response.start", "status": int(status[:3]), "headers": pairs}
