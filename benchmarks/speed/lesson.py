"""Five minutes in a full room. Any error ends the benchmark."""

import asyncio
import random
import statistics
import time

from ..browsers.browser import Browser
from ..browsers.crowd import crowd, play, sit_down
from ..live import PASSWORD, Live, live_server
from .driving import Tally, verdict
from .tables import script

BROWSERS, PLAYERS, WATCHERS = 300, 200, 70
MINUTES = 5
CLOCK = {"initial": 600, "increment": 5}
# In seconds. Each pause is drawn at random from nothing to its figure.
ARRIVING, THINKING, WATCHING, CHOOSING = 60, 8, 120, 10
CHAT_CHANCE = 0.05


class Lesson:
    def __init__(self, browsers: list[Browser]) -> None:
        self.browsers, self.tally = browsers, Tally()
        self.ends = time.monotonic() + 60 * MINUTES
        self.boards: list[str] = []
        self.games = 0

    async def run(self) -> None:
        await asyncio.gather(
            *map(self._pair, range(0, PLAYERS, 2)),
            *map(self._watcher, range(PLAYERS, PLAYERS + WATCHERS)),
            *map(self._bystander, range(PLAYERS + WATCHERS, BROWSERS)),
        )

    async def _pause(self, rng: random.Random, longest: float) -> bool:
        """Says whether the lesson goes on."""
        await asyncio.sleep(min(longest * rng.random(), self.ends - time.monotonic()))
        return time.monotonic() < self.ends

    async def _bystander(self, number: int) -> None:
        await self._pause(random.Random(number), ARRIVING)
        await self.browsers[number].log_in(f"p{number}", PASSWORD)

    async def _pair(self, number: int) -> None:
        rng, players = random.Random(number), self.browsers[number : number + 2]
        await self._pause(rng, ARRIVING)
        names = [f"p{number}", f"p{number + 1}"]
        await asyncio.gather(*(p.log_in(n, PASSWORD) for p, n in zip(players, names, strict=True)))
        while await self._pause(rng, CHOOSING):
            self.boards.append(path := await sit_down(players[0], players[1], names, CLOCK))
            self.games += 1
            for ply, move in enumerate(script(rng.randrange(50))[: rng.randrange(20, 60)]):
                if not await self._pause(rng, THINKING):
                    return
                self.tally.delays.append(await play(players[ply % 2], players[1 - ply % 2], move))
                if rng.random() < CHAT_CHANCE:
                    await players[ply % 2].post(f"{path[1:]}/chat", text="Good move!")
            self.boards.remove(path)
            await players[0].post(f"{path[1:]}/resign")
            await asyncio.gather(*(player.go_to("/") for player in players))

    async def _watcher(self, number: int) -> None:
        rng, browser = random.Random(-number), self.browsers[number]
        await self._bystander(number)
        while await self._pause(rng, CHOOSING):
            if self.boards:
                # A few boards draw everyone.
                await browser.go_to(path := rng.choice(self.boards[:5]))
                if await self._pause(rng, WATCHING):
                    await browser.post(f"{path[1:]}/chat", text="What a game")
                    await browser.go_to("/")


async def lesson() -> None:
    for seed in range(50):
        script(seed)
    with live_server(BROWSERS) as server:
        alone = await _one_game(server)
        async with crowd(server, logged_in=False) as browsers:
            room = Lesson(browsers)
            with room.tally.counting(server):
                _, megabytes = await asyncio.gather(room.run(), _memory(server))
    busy = room.tally.cpu_seconds / room.tally.seconds
    print(f"  one game: {alone}\n  {BROWSERS} browsers, {room.games} games: {room.tally}")
    print(f"  no error; {busy:.0%} of a core; megabytes after each minute:", end=" ")
    print(", ".join(f"{each:.0f}" for each in megabytes))
    pages = statistics.quantiles([ms for each in browsers for ms in each.page_delays], n=100)
    print(
        f"  a page and its sockets open in {pages[49]:.0f} ms, 99th percentile {pages[98]:.0f} ms"
    )
    verdict("99th percentile, against one game's", room.tally.p99 / alone.p99, 5)
    verdict("memory at the end, against two minutes in", megabytes[-1] / megabytes[1], 1.05)


async def _one_game(server: Live) -> Tally:
    tally = Tally()
    async with crowd(server._replace(tokens=server.tokens[:2])) as players:
        await players[0].go_to("/")
        await players[1].go_to("/")
        for seed in range(3):
            path = await sit_down(players[0], players[1], ["p0", "p1"], CLOCK)
            with tally.counting(server):
                for ply, move in enumerate(script(seed)[:200]):
                    await asyncio.sleep(0.04)
                    tally.delays.append(await play(players[ply % 2], players[1 - ply % 2], move))
            await players[0].post(f"{path[1:]}/resign")
    return tally


async def _memory(server: Live) -> list[float]:
    readings = []
    for _ in range(MINUTES):
        await asyncio.sleep(60)
        readings.append(server.megabytes())
    return readings
