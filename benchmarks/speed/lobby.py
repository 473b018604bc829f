"""Games start and end, while browsers sit on the home page."""

import asyncio
import time
from collections import deque
from contextlib import AsyncExitStack

from ..browsers.crowd import crowd, lead_to
from ..live import Client, Live, live_server
from .driving import verdict

# So many others are running all the while, and are listed on the page.
RUNNING = 10
PLAYERS = 2 * (RUNNING + 1)
SECONDS = 60
TARGETS = {24: 2, 300: 5}


class Players:
    """They call with tokens, so that they cost the same whoever looks on."""

    def __init__(self, server: Live) -> None:
        self.clients = [Client(server, number) for number in range(PLAYERS)]
        self.games: deque[tuple[int, str]] = deque()
        self.started = 0
        for _ in range(RUNNING):
            self.start()

    def start(self) -> None:
        white = 2 * self.started % PLAYERS
        terms = {"game": "chess", "seats": [f"p{white}", f"p{white + 1}"], "clock": {"days": 1}}
        game_id = self.clients[white].call("games", terms)["id"]
        self.clients[white + 1].call(f"games/{game_id}/join", {})
        self.games.append((white, game_id))
        self.started += 1

    def end(self) -> None:
        white, game_id = self.games.popleft()
        self.clients[white].call(f"games/{game_id}/resign", {})


async def home_page() -> None:
    sizes = [0, *TARGETS]
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(live_server(PLAYERS + size)) for size in sizes]
        crowds = [(await stack.enter_async_context(crowd(s)))[PLAYERS:] for s in servers]
        for browsers in crowds:
            await lead_to("/", browsers)
        players = [Players(server) for server in servers]
        await asyncio.sleep(5)
        busy, idle = await _spend(servers, players), await _spend(servers, [])
        for browsers, playing in zip(crowds, players, strict=True):
            assert all(each.was_pushed(playing.games[-1][1]) for each in browsers)
    for size, sitting, cpu in zip(sizes, idle, busy, strict=True):
        print(f"  {size} on the page: CPU {cpu:.1f} ms a second; with no games, {sitting:.1f} ms")
    for place, (size, target) in enumerate(TARGETS.items(), 1):
        ratio = (busy[place] - idle[place]) / (busy[0] - idle[0])
        verdict(f"CPU for a start and an end with {size} on the page, against none", ratio, target)
        verdict("the same, counting what sitting there costs", busy[place] / busy[0], target)


async def _spend(servers: list[Live], players: list[Players]) -> list[float]:
    """Milliseconds of CPU a second. In each, one game starts and an older one ends."""
    before, started = [server.cpu_seconds() for server in servers], time.monotonic()
    steps = [step for name in ("start", "end") for step in (getattr(p, name) for p in players)]
    for second in range(SECONDS):
        for number, step in enumerate(steps):
            await asyncio.sleep(started + second + number / len(steps) - time.monotonic())
            await asyncio.to_thread(step)
    await asyncio.sleep(started + SECONDS + 2 - time.monotonic())
    spent = [server.cpu_seconds() - cpu for server, cpu in zip(servers, before, strict=True)]
    return [1000 * cpu / SECONDS for cpu in spent]
