"""What Parlour's scripts ask of the server. The times are theirs."""

import asyncio
import json
import re
import time
import zlib
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from websockets.asyncio.client import ClientConnection

from .network import Network

Json = dict[str, Any]

PING_SECONDS, REFRESH_SECONDS, SUMMONS_SECONDS, AGAIN_AFTER_SECONDS = 10, 60, 3, 1.5
PATIENCE_SECONDS = 120
VIEW = re.compile(r'<script id="view" type="application/json">(.*?)</script>')


class Browser:
    """One tab. Its background work runs in `tasks`, so that any error there ends the scene."""

    def __init__(self, tasks: asyncio.TaskGroup, port: int, session: str = "") -> None:
        self.tasks, self.network = tasks, Network(port, session)
        self.path = ""
        self.view: Json = {}
        self.lesson: Json = {}
        # The last regions that were pushed, still deflated.
        self.regions: list[bytes] = []
        self.page_delays: list[float] = []
        self._running: list[asyncio.Task[None]] = []
        self._sockets: dict[str, ClientConnection] = {}
        self._news = asyncio.Event()
        self._refs = 0

    async def log_in(self, name: str, password: str) -> None:
        await self.network.load_files((await self.network.fetch("/login")).text)
        form = {"username": name, "password": password}
        # With the token in the form, as a page sends it, the login costs a receipt too.
        form["csrfmiddlewaretoken"] = self.network.cookies["csrftoken"]
        kind = "application/x-www-form-urlencoded"
        answer = await self.network.fetch("/login", urlencode(form), Content_Type=kind)
        assert answer.status == 302, f"{name} could not log in"
        await self.go_to(answer.headers["location"])

    async def go_to(self, path: str) -> None:
        """Returns once the page's sockets have each had their first message."""
        started = time.perf_counter()
        html = (await self.network.fetch(path)).text
        await self.leave()
        await self.network.load_files(html)
        self.view = json.loads(found[1]) if (found := VIEW.search(html)) else {}
        openings = [self._open("me", self._on_waiting)]
        if self.view:
            openings += [self._open(self._game_socket(html), self._on_game), self._fetch_past()]
        elif path.startswith("/chess/lessons/"):
            openings.append(self._open(f"{path[1:]}?release={_release(html)}", self._on_lesson))
        elif "data-live" in html:
            openings.append(self._follow_page(path, html))
        await asyncio.gather(*openings)
        self._every(REFRESH_SECONDS, self._sockets["me"], {"type": "refresh"})
        self.page_delays.append(1000 * (time.perf_counter() - started))
        self.path = path
        self._news.set()

    async def leave(self) -> None:
        for task in self._running:
            task.cancel()
        closing = [socket.close(1001) for socket in self._sockets.values()]
        self.path, self.view, self._running, self._sockets = "", {}, [], {}
        await asyncio.gather(*closing)

    async def close(self) -> None:
        await self.leave()
        self.network.close()

    async def post(self, call: str, **data: Any) -> Any:
        headers = {"Content_Type": "application/json"}
        if not call.endswith("/actions"):
            headers["Idempotency_Key"] = uuid4().hex
        answer = await self.network.fetch(f"/api/v1/{call}", json.dumps(data), **headers)
        return json.loads(answer.text)

    async def move(self, action: str) -> None:
        """Returns once it is answered."""
        self._refs += 1
        count, move = self.view["move_count"], {"action": action, "version": self.view["version"]}
        self.network.log.append("SEND action")
        await self._sockets["games"].send(json.dumps({"type": "action", **move, "ref": self._refs}))
        try:
            await self.until(lambda: self.view["move_count"] > count, AGAIN_AFTER_SECONDS)
        except TimeoutError:
            await self._on_game(
                {"game": await self.post(f"games/{self.view['id']}/actions", **move)}
            )

    async def show(self, chapter: str, path: list[str]) -> None:
        """A teacher's step in a lesson."""
        self._refs += 1
        step = {"chapter": chapter, "path": path, "shapes": [], "orientation": "white"}
        await self._sockets["chess"].send(json.dumps({"type": "show", **step, "ref": self._refs}))

    async def until(self, condition: Callable[[], Any], seconds: float = PATIENCE_SECONDS) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self._news.clear()
                await self._news.wait()

    def was_pushed(self, text: str) -> bool:
        return any(text.encode() in zlib.decompress(region) for region in self.regions)

    def _game_socket(self, html: str) -> str:
        return f"games/{self.view['id']}?changes=1&release={_release(html)}"

    async def _follow_page(self, path: str, html: str) -> None:
        query = {
            "feeds": " ".join(dict.fromkeys(re.findall(r'data-live="([^"]+)"', html))),
            "has": " ".join(re.findall(r'data-digest="(\w+)"', html)),
            "query": path.partition("?")[2],
            "release": _release(html),
        }
        await self._open(f"page?{urlencode(query)}", None)

    async def _fetch_past(self) -> None:
        calls = {"moves": self.view["move_count"], "chat?after=0": self.view["chat_lines"]}
        game = f"/api/v1/games/{self.view['id']}"
        await asyncio.gather(*(self.network.fetch(f"{game}/{c}") for c in calls if calls[c]))

    async def _on_game(self, message: Json) -> None:
        assert message.get("type") != "error", message
        before, view = self.view, message["game"]
        if view["version"] > before["version"]:
            self.view = view
            if view["version"] > before["version"] + 1 or "changes" not in message:
                await self._fetch_past()

    async def _on_lesson(self, message: Json) -> None:
        assert message["type"] != "error", message
        self.lesson = message.get("lesson", self.lesson)

    async def _on_waiting(self, message: Json) -> None:
        game_id = message.get("summons")
        if game_id and game_id != self.view.get("id"):
            self._run(self._obey(f"/games/{game_id}"))

    async def _obey(self, path: str) -> None:
        await asyncio.sleep(SUMMONS_SECONDS)
        # Outside the page's own tasks, which leaving it ends.
        self.tasks.create_task(self.go_to(path))

    async def _open(self, path: str, hear: Callable[[Json], Awaitable[None]] | None) -> None:
        socket = await self.network.open_socket(path)
        self._sockets[re.split(r"\W", path)[0]] = socket

        async def take(data: str | bytes) -> None:
            if isinstance(data, bytes):
                self.regions = [*self.regions[-9:], data]
            elif hear and (message := json.loads(data))["type"] != "pong":
                await hear(message)
            self._news.set()

        async def listen() -> None:
            while True:
                await take(await socket.recv())

        await take(await socket.recv())
        self._run(listen())
        self._every(PING_SECONDS, socket, {"type": "ping"})

    def _every(self, seconds: float, socket: ClientConnection, message: Json) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await socket.send(json.dumps(message))

        self._run(repeat())

    def _run(self, work: Coroutine[Any, Any, None]) -> None:
        self._running.append(self.tasks.create_task(work))


def _release(html: str) -> str:
    return html.partition('"/static/')[2].partition("/")[0]
