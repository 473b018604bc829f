import time
from typing import Any

from channels.layers import InMemoryChannelLayer


class ThriftyInMemoryLayer(InMemoryChannelLayer):
    """The stock layer scans every channel on each send, so idle sockets would slow every move."""

    _next_scan = 0.0

    def __init__(self, **options: Any) -> None:
        # Sockets leave their groups when they close, and a bot's may stay open for weeks.
        super().__init__(group_expiry=10**9, **options)

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_scan:
            self._next_scan = time.monotonic() + 1
            super()._clean_expired()  # type: ignore[misc]
