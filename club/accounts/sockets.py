import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, ClassVar, Self

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer

from club.api.errors import as_refusal
from club.api.parsing import read_object
from club.refusals import Invalid, Refusal
from club.server.lanes import in_play_lane

from . import presence
from .access import access_group
from .models import User
from .passes import Pass, read_pass, still_valid

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
ACCESS_ENDED = 4401


class MemberSocket(AsyncWebsocketConsumer):
    """A JSON socket of a logged-in account, which closes when that login ends.

    One heartbeat checks all open sockets together, so a thousand idle ones cost a few queries.
    """

    open_sockets: ClassVar[set["MemberSocket"]] = set()
    _heartbeat: ClassVar[asyncio.Task[None] | None] = None
    entry: Pass

    @property
    def user(self) -> User:
        return self.entry.user

    async def opened(self) -> None:
        """Join groups, `accept`, and send the first message. A Refusal rejects the handshake."""
        raise NotImplementedError

    async def answer(self, message: dict[str, Any]) -> dict[str, Any]:
        """The reply to a message from the client."""
        if message.get("type") == "ping":
            return {"type": "pong"}
        raise Invalid.field("type", "This socket does not know that type of message.")

    @classmethod
    async def catch_up(cls, sockets: Sequence[Self]) -> None:
        """At each heartbeat: make up for pushes that were lost."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.joined: list[str] = []
        try:
            await super().__call__(scope, receive, send)
        finally:
            self.open_sockets.discard(self)
            for group in self.joined:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def dispatch(self, message: dict[str, Any]) -> None:
        # The stock method visits a thread for every message, to tidy connections we never open.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        entry = await in_play_lane(read_pass, dict(self.scope["headers"]))
        if entry is None:
            await self.close()
            return
        self.entry = entry
        await self.join(access_group(self.user.pk))
        try:
            await self.opened()
        except Refusal:
            await self.close()
            return
        self.open_sockets.add(self)
        if MemberSocket._heartbeat is None or MemberSocket._heartbeat.done():
            MemberSocket._heartbeat = asyncio.create_task(_beat())
        await in_play_lane(presence.arrive, self.user)

    async def join(self, group: str) -> None:
        self.joined.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    async def send_json(self, message: dict[str, Any]) -> None:
        await self.send(json.dumps(message, separators=(",", ":")))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self not in self.open_sockets:
            return
        message: dict[str, Any] = {}
        try:
            message = read_object(text_data or bytes_data or "")
            reply = await self.answer(message)
        except Exception as error:
            if (refusal := as_refusal(error)) is None:
                raise
            reply = {"type": "error", **refusal.as_json()}
        await self.send_json({**reply, "ref": message["ref"]} if "ref" in message else reply)

    async def access_changed(self, event: dict[str, Any]) -> None:
        if not await in_play_lane(still_valid, [self.entry]):
            await self.turn_out()

    async def turn_out(self) -> None:
        if self in self.open_sockets:
            self.open_sockets.remove(self)
            await self.close(ACCESS_ENDED)


async def _beat() -> None:
    while MemberSocket.open_sockets:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        try:
            await _check(list(MemberSocket.open_sockets))
        except Exception as error:
            logger.warning("The sockets' heartbeat failed: %r", error)


async def _check(sockets: list[MemberSocket]) -> None:
    valid = await in_play_lane(still_valid, {socket.entry for socket in sockets})
    by_class = defaultdict(list)
    for socket in sockets:
        if socket.entry in valid:
            by_class[type(socket)].append(socket)
        else:
            await socket.turn_out()
    for socket_class, alike in by_class.items():
        await socket_class.catch_up(alike)
    await in_play_lane(presence.stay, {entry.user.pk for entry in valid})
