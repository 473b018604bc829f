import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl

from channels.generic.websocket import AsyncWebsocketConsumer
from django.utils import translation
from django.utils.translation import gettext as _

from club.api.errors import as_refusal
from club.api.parsing import read_object
from club.base.refusals import Invalid, Refusal
from club.server import bundle, frames
from club.server.frames import Frame
from club.server.lanes import in_play_lane

from .listeners import Listener
from .passes import read_pass

OUTDATED, ACCESS_ENDED, FLOODING = 4205, 4401, 4429
# Of pings and refused messages. Moves are never counted.
MESSAGES_IN_A_BURST, BURST_SECONDS = 500, 10


class MemberSocket(Listener, AsyncWebsocketConsumer):
    """A JSON socket of a logged-in account."""

    open_to_guests = False
    _burst = (0.0, 0)

    async def opened(self) -> None:
        """Join groups, `accept`, and send the first message. A Refusal rejects the handshake."""
        raise NotImplementedError

    async def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        """The reply to a message from the client."""
        if message.get("type") == "ping":
            return {"type": "pong"}
        raise Invalid.field("type", _("This socket does not know that type of message."))

    async def connect(self) -> None:
        entry = await in_play_lane(read_pass, dict(self.scope["headers"]))
        if entry is None or (entry.user.is_guest and not self.open_to_guests):
            await self.close()
            return
        self.query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        self.write: Callable[[Frame], None] = self.scope["extensions"][frames.WRITE]
        if self.query.get("release") not in (None, bundle.current().fingerprint):
            # A page from before an upgrade. A refused handshake could not tell it so.
            await self.accept()
            await self.close(OUTDATED)
            return
        # For the task that reads this socket's messages, and the lanes that work for it.
        translation.activate(entry.language)
        await self.admit(entry)
        try:
            await self.opened()
        except Refusal:
            await self.close()
        else:
            self.stay()

    async def hang_up(self) -> None:
        await self.close(ACCESS_ENDED)

    def send_json(self, message: dict[str, Any]) -> None:
        self.write(Frame(message))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self not in self.present:
            return
        message: dict[str, Any] = {}
        try:
            message = read_object(text_data or bytes_data or "")
            reply = await self.answer(message)
        except Exception as error:
            if (refusal := as_refusal(error)) is None:
                raise
            reply = {"type": "error", **refusal.as_json()}
        if reply["type"] != "game" and self._is_flooding():
            self.present.discard(self)
            await self.close(FLOODING)
            return
        self.send_json({**reply, "ref": message["ref"]} if "ref" in message else reply)

    def _is_flooding(self) -> bool:
        (ends, count), now = self._burst, time.monotonic()
        self._burst = (ends, count + 1) if now < ends else (now + BURST_SECONDS, 1)
        return self._burst[1] > MESSAGES_IN_A_BURST
