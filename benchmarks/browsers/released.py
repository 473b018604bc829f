"""The pages of release 0.1, as far as the start of a tournament needs them."""

import asyncio
import time
from contextlib import suppress

from .browser import Browser, Json

REST_SECONDS, POLL_SECONDS = 0.7, 20


class ReleasedBrowser(Browser):
    """It fetches the whole page again at each event, and more seldom if that is slow."""

    _stale: asyncio.Event | None = None

    def _game_socket(self, html: str) -> str:
        return f"games/{self.view['id']}"

    async def _follow_page(self, path: str, html: str) -> None:
        self._stale = self._stale or asyncio.Event()
        self._run(self._keep_fetching(path, self._stale))
        await self._open("lobby", self._on_change)

    async def _on_waiting(self, message: Json) -> None:
        await self._on_change(message)
        await super()._on_waiting(message)

    async def _on_change(self, message: Json) -> None:
        if self._stale:
            self._stale.set()

    async def _keep_fetching(self, path: str, stale: asyncio.Event) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(stale.wait(), POLL_SECONDS)
            stale.clear()
            started = time.monotonic()
            # Shielded, or leaving the page would lose a connection in mid-answer.
            await asyncio.shield(self.network.fetch(path))
            await asyncio.sleep(max(REST_SECONDS, 10 * (time.monotonic() - started)))
