import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import cycle
from typing import Any, ClassVar, Self

from channels.consumer import AsyncConsumer, get_handler_name
from channels.exceptions import StopConsumer

from club.accounts.access import access_group
from club.accounts.models import User
from club.server import push
from club.server.asgi_types import Receive
from club.server.lanes import in_play_lane

from . import presence
from .passes import Pass, still_valid

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
MOST_LISTENERS = 2500


class Listener(AsyncConsumer):
    """A socket or stream of an account, which ends when its login or token does.

    One heartbeat checks many listeners together, so a thousand idle ones cost a few queries.
    """

    present: ClassVar[set["Listener"]] = set()
    # Oldest first.
    _by_account: ClassVar[defaultdict[int, dict["Listener", None]]] = defaultdict(dict)
    _heartbeat: ClassVar[asyncio.Task[None] | None] = None
    # The one game that this kind of client can play, if it cannot play all.
    only_for: ClassVar[str] = ""
    entry: Pass
    scope: Any

    @property
    def user(self) -> User:
        return self.entry.user

    async def hang_up(self) -> None:
        """Close the connection, because access has ended."""
        raise NotImplementedError

    @classmethod
    async def catch_up(cls, listeners: Sequence[Self]) -> None:
        """At each heartbeat: make up for pushes that were lost."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """As the stock method, without its new task and its visit to a thread for each message."""
        self.scope, self.base_send, self.channel_layer = scope, send, push.layer()
        self.channel_name = await self.channel_layer.new_channel()
        self.joined: list[str] = []
        self.while_open = ExitStack()
        turnstile = asyncio.Lock()
        sources = (receive, partial(self.channel_layer.receive, self.channel_name))
        try:
            async with asyncio.TaskGroup() as tasks:
                readers = [tasks.create_task(self._read_from(each, turnstile)) for each in sources]
                await asyncio.wait(readers, return_when=asyncio.FIRST_COMPLETED)
                for reader in readers:
                    reader.cancel()
        finally:
            self.while_open.close()
            self.present.discard(self)
            if self.joined:
                self._by_account[self.user.pk].pop(self, None)
            for group in self.joined:
                await self.channel_layer.group_discard(group, self.channel_name)

    async def _read_from(self, source: Receive, turnstile: asyncio.Lock) -> None:
        # Raised through the task group, it would keep the whole connection in a cycle.
        with suppress(StopConsumer):
            while True:
                message = await source()
                async with turnstile:
                    await getattr(self, get_handler_name(message))(message)

    async def join(self, group: str) -> None:
        self.joined.append(group)
        await self.channel_layer.group_add(group, self.channel_name)

    def hear(self, group: str, hearer: push.Hearer) -> None:
        self.while_open.enter_context(push.hearing(group, hearer))

    async def admit(self, entry: Pass) -> None:
        self.entry = entry
        await self.join(access_group(self.user.pk))
        own = self._by_account[self.user.pk]
        own[self] = None
        if len(own) > MOST_LISTENERS:
            # The oldest makes way, so that forgotten tabs never lock out a new one.
            oldest = next(iter(own))
            del own[oldest]
            await oldest.turn_out()

    def stay(self) -> None:
        """From now on the heartbeat looks after this listener."""
        self.present.add(self)
        presence.arrive(self.user, self.only_for)
        if Listener._heartbeat is None or Listener._heartbeat.done():
            Listener._heartbeat = asyncio.create_task(_beat())

    async def access_changed(self, event: dict[str, Any]) -> None:
        if not await in_play_lane(still_valid, [self.entry]):
            await self.turn_out()

    async def turn_out(self) -> None:
        if self in self.present:
            self.present.remove(self)
            await self.hang_up()


async def _beat() -> None:
    """A share of the accounts each second, as checking all at once would hold up moves."""
    for share in cycle(range(HEARTBEAT_SECONDS)):
        await asyncio.sleep(1)
        if not Listener.present:
            return
        due = [each for each in Listener.present if each.user.pk % HEARTBEAT_SECONDS == share]
        try:
            if due:
                await _check(due)
        except Exception as error:
            logger.warning("The listeners' heartbeat failed: %r", error)


async def _check(listeners: list[Listener]) -> None:
    valid = await in_play_lane(still_valid, {listener.entry for listener in listeners})
    by_class = defaultdict(list)
    for listener in listeners:
        if listener.entry in valid:
            presence.arrive(listener.user, listener.only_for)
            by_class[type(listener)].append(listener)
        else:
            await listener.turn_out()
    for listener_class, alike in by_class.items():
        await listener_class.catch_up(alike)
