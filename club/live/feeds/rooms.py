"""A room is a feed with the sockets that follow it, in this process."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Protocol

from django.utils import translation

from club.server import push
from club.server.frames import Delivery
from club.server.lanes import FEEDS, in_lane

from .feed import Feed, Viewer
from .regions import Region

logger = logging.getLogger(__name__)

# One use case often announces several things.
GATHER_SECONDS = 0.05
# A feed that is slow to make rests this many times as long as it took, up to a limit.
REST_FOR_WORK, LONGEST_REST_SECONDS = 10, 5


class Follower(Protocol):
    viewer: Viewer
    language: str

    def show(self, regions: list[Region]) -> None: ...


_rooms: dict[tuple[type[Feed], str], "Room"] = {}


def reading(kind: type[Feed], key: str) -> Feed:
    """For a page that is loading: what others have on show, which its socket then follows."""
    room = _rooms.get((kind, key))
    return (room and room.latest) or kind(key)


@contextmanager
def following(kind: type[Feed], key: str, follower: Follower) -> Iterator["Room"]:
    if (room := _rooms.get((kind, key))) is None:
        room = _rooms[kind, key] = Room(kind, key)
    room.followers.add(follower)
    try:
        yield room
    finally:
        room.followers.remove(follower)
        if not room.followers:
            _rooms.pop((kind, key)).while_open.close()


class Room:
    def __init__(self, kind: type[Feed], key: str) -> None:
        self.kind, self.key = kind, key
        self.followers: set[Follower] = set()
        self.latest: Feed | None = None
        self.changed, self.hurried = asyncio.Event(), asyncio.Event()
        # So that no follower is shown an older reading after a newer.
        self.turnstile = asyncio.Lock()
        self.while_open = ExitStack()
        for group in kind.groups(key):
            self.while_open.enter_context(push.hearing(group, self._hear))
        self.while_open.callback(asyncio.create_task(self._keep_current()).cancel)

    async def welcome(self, follower: Follower) -> None:
        await self._show([follower], afresh=False)

    def _hear(self, delivery: Delivery) -> None:
        self.changed.set()
        if delivery.message.get("hurry"):
            self.latest = None
            self.hurried.set()

    async def _keep_current(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), self.kind.look_again_seconds)
            await asyncio.sleep(GATHER_SECONDS)
            self.changed.clear()
            self.hurried.clear()
            started = time.monotonic()
            try:
                await self._show(None, afresh=True)
            except Exception as error:
                logger.warning("The feed %r could not be read: %r", self.kind.name, error)
                self.changed.set()
                await asyncio.sleep(LONGEST_REST_SECONDS)
            earned = min(REST_FOR_WORK * (time.monotonic() - started), LONGEST_REST_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.hurried.wait(), max(self.kind.rest_seconds, earned))

    async def _show(self, only: list[Follower] | None, *, afresh: bool) -> None:
        async with self.turnstile:
            followers = only or list(self.followers)
            feed, shown = await in_lane(FEEDS, self._make, followers, afresh)
            self.latest = None if self.hurried.is_set() else feed
            for follower, regions in shown.items():
                follower.show(regions)

    def _make(
        self, followers: list[Follower], afresh: bool
    ) -> tuple[Feed, dict[Follower, list[Region]]]:
        feed = (None if afresh else self.latest) or self.kind(self.key)
        shown = {}
        for language in {follower.language for follower in followers}:
            with translation.override(language):
                for follower in followers:
                    if follower.language == language:
                        shown[follower] = list(feed.regions(follower.viewer))
        return feed, shown
