from typing import Any

from django.urls import re_path

from club.live.feeds.socket import PageSocket
from club.server.asgi_types import Receive, Scope, Send

from .game import GameSocket
from .lobby import LobbySocket
from .player import PlayerSocket


async def reject(scope: Scope, receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})


_sockets: dict[str, Any] = {
    r"^ws/games/(?P<game_id>[A-Za-z0-9]{8})\Z": GameSocket.as_asgi(),
    r"^ws/me\Z": PlayerSocket.as_asgi(),
    r"^ws/lobby\Z": LobbySocket.as_asgi(),
    r"^ws/page\Z": PageSocket.as_asgi(),
    r"": reject,
}
socket_routes: list[Any] = [re_path(pattern, socket) for pattern, socket in _sockets.items()]
