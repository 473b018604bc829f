import asyncio
from typing import Any

from channels.exceptions import StopConsumer
from django.conf import settings

from club.api.errors import as_refusal
from club.base.refusals import NotAuthenticated, WrongMethod
from club.games.playable import Json
from club.live.listeners import Listener
from club.live.passes import read_token
from club.server.lanes import in_play_lane

from ..models import HostedChess
from .base import NDJSON, as_line, lichess_status

# lichess-bot drops a stream after 15 s of silence, and looks at its timers when a line arrives.
KEEP_ALIVE_SECONDS = 6


class Stream(Listener):
    """An answer of JSON lines that stays open, holding no thread."""

    only_for = HostedChess.slug
    method = "GET"
    _keep_alive: asyncio.Task[None] | None = None
    ended = False

    @property
    def site(self) -> str:
        host = dict(self.scope["headers"]).get(b"host", b"").decode("latin-1")
        return settings.PUBLIC_URL or f"http://{host}"

    async def opened(self, body: bytes) -> None:
        """Join groups, `begin`, and write the first lines. Before `begin`, raise a Refusal."""
        raise NotImplementedError

    async def lost(self) -> None:
        """The client went away before the stream had ended."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            if self._keep_alive:
                self._keep_alive.cancel()

    async def http_request(self, message: Json) -> None:
        try:
            entry = await in_play_lane(read_token, dict(self.scope["headers"]))
            if entry is None:
                raise NotAuthenticated("The token is missing, wrong or revoked.")
            if self.scope["method"] != self.method:
                raise WrongMethod(f"Use {self.method}.")
            await self.admit(entry)
            await self.opened(message["body"])
        except Exception as error:
            if (refusal := as_refusal(error)) is None or self._keep_alive:
                raise
            await self.answer_once(lichess_status(refusal.status), {"error": refusal.detail})

    async def http_disconnect(self, message: Json) -> None:
        self.present.discard(self)
        if not self.ended:
            self.ended = True
            await self.lost()
        raise StopConsumer

    async def answer_once(self, status: int, data: Json) -> None:
        await self._start(status, "application/json")
        await self.write(data)
        await self.end()

    async def begin(self) -> None:
        await self._start(200, NDJSON)
        self._keep_alive = asyncio.create_task(self._tick())
        self.stay()

    async def write(self, data: Json | None) -> None:
        """One line. None is a blank one, which also sends the headers on their way."""
        if not self.ended:
            body = b"\n" if data is None else as_line(data)
            await self.send({"type": "http.response.body", "body": body, "more_body": True})

    async def end(self) -> None:
        if not self.ended:
            self.ended = True
            await self.send({"type": "http.response.body", "body": b""})

    async def hang_up(self) -> None:
        await self.end()

    async def _start(self, status: int, content_type: str) -> None:
        # The last header stops nginx from holding lines back.
        headers = [(b"content-type", content_type.encode()), (b"x-accel-buffering", b"no")]
        await self.send({"type": "http.response.start", "status": status, "headers": headers})

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(KEEP_ALIVE_SECONDS)
            await self.write(None)
