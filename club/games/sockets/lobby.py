from typing import Any

from club.live.presence import LOBBY_GROUP
from club.live.sockets import MemberSocket


class LobbySocket(MemberSocket):
    """Says when tables, running games or the people online have changed."""

    async def opened(self) -> None:
        await self.join(LOBBY_GROUP)
        await self.accept()
        self.send_json({"type": "lobby"})

    async def lobby_changed(self, event: dict[str, Any]) -> None:
        self.send_json({"type": "lobby"})
