"""Carries pushes between server processes, through one Redis channel.

Each process keeps its own groups in memory, so play goes on while Redis is away. What was missed
meanwhile is made up for at the listeners' heartbeat.
"""

import asyncio
import json
import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from redis import RedisError
from redis.asyncio import Redis

logger = logging.getLogger(__name__)

Pushes = Sequence[tuple[str, dict[str, Any]]]

TIMEOUT_SECONDS = 3


class Relay:
    def __init__(self, url: str, topic: str, deliver: Callable[[Pushes], None]) -> None:
        self.redis = Redis.from_url(
            url, socket_connect_timeout=TIMEOUT_SECONDS, socket_keepalive=True
        )
        self.topic, self.deliver = topic, deliver
        self.name = secrets.token_hex(8)
        self.outbox: asyncio.Queue[Pushes] = asyncio.Queue(10_000)

    def publish(self, pushes: Pushes) -> None:
        if not self.outbox.full():
            self.outbox.put_nowait(pushes)

    async def run(self) -> None:
        await asyncio.gather(self._keep(self._send), self._keep(self._receive))

    async def _keep(self, going: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                await going()
            except (RedisError, OSError) as error:
                logger.warning("Redis is away (%s). Trying again.", type(error).__name__)
                await asyncio.sleep(1)

    async def _send(self) -> None:
        while True:
            pushes = await self.outbox.get()
            await self.redis.publish(self.topic, json.dumps([self.name, pushes]))

    async def _receive(self) -> None:
        async with self.redis.pubsub() as subscription:
            await subscription.subscribe(self.topic)
            while True:
                message = await subscription.get_message(ignore_subscribe_messages=True, timeout=1)
                if message is not None:
                    sender, pushes = json.loads(message["data"])
                    if sender != self.name:
                        self.deliver(pushes)
