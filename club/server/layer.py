import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer

SCAN_SECONDS = 10


class ThriftyInMemoryLayer(InMemoryChannelLayer):
    """Without the stock layer's scan of every channel on each send, or its copy for each receiver.

    Receivers therefore share a message, and must not change it.
    """

    _next_scan = 0.0

    def __init__(self, **options: Any) -> None:
        # Sockets leave their groups when they close, and a bot's may stay open for weeks.
        super().__init__(group_expiry=10**9, **options)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self.deliver(group, message)

    def deliver(self, group: str, message: dict[str, Any]) -> None:
        for channel in self.groups.get(group, ()):
            if channel not in self.channels:
                self.channels[channel] = asyncio.Queue(self.capacity)
            if not (queue := self.channels[channel]).full():
                queue.put_nowait((time.time() + self.expiry, message))

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_scan:
            self._next_scan = time.monotonic() + SCAN_SECONDS
            super()._clean_expired()  # type: ignore[misc]
