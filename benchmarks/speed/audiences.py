"""What an event costs the server, by how many browsers it reaches."""

import statistics
import sys
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from ..browsers.browser import Browser
from ..browsers.crowd import crowd, lead_to, play, sit_down
from ..live import Live, live_server
from .counting import queries_of
from .driving import Tally, verdict
from .tables import SocketTable, script

SLOW_CLOCK = {"days": 1}
BURST = 20
COUNTING = [sys.executable, "-m", "benchmarks.speed.counting"]


@dataclass
class Stage:
    """Two browsers at a board, and others watching them."""

    server: Live
    players: list[Browser]
    watchers: list[Browser]
    tally: Tally = field(default_factory=Tally)
    queries: list[int] = field(default_factory=list)

    async def begin(self, seed: int) -> None:
        self.moves = iter(script(seed))
        await lead_to("/", self.players)
        white, black = self.players
        await lead_to(await sit_down(white, black, ["p0", "p1"], SLOW_CLOCK), self.watchers)

    async def burst(self) -> None:
        """Each move waits until every page has the one before."""
        with self.tally.counting(self.server):
            for number in range(BURST):
                mover, opponent = self.players[number % 2], self.players[1 - number % 2]
                before = self._queries()
                self.tally.delays.append(await play(mover, opponent, next(self.moves)))
                for watcher in self.watchers:
                    await _catch_up(watcher, mover.view["version"])
                self.queries.append(self._queries() - before)

    def _queries(self) -> int:
        return queries_of(self.server) if self.server.program == COUNTING else 0


async def _catch_up(browser: Browser, version: int) -> None:
    await browser.until(lambda: browser.view["version"] >= version)


async def players() -> None:
    with live_server(4) as server:
        async with crowd(server) as browsers:
            stage, bots = Stage(server, browsers[:2], []), Tally()
            for _ in range(10):
                await stage.begin(seed=1)
                table = SocketTable(1, server)
                await table.open()
                for _ in range(10):
                    await stage.burst()
                    with bots.counting(server):
                        bots.delays += [await table.play() for _ in range(BURST)]
                await table.close()
    print(f"  browsers: {stage.tally}\n  bots: {bots}")
    verdict("CPU for a move between browsers, against bots'", stage.tally.cpu / bots.cpu, 1.3)


async def watchers() -> None:
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(live_server(2 + size, COUNTING)) for size in (0, 24, 300)]
        crowds = [await stack.enter_async_context(crowd(server)) for server in servers]
        stages = [Stage(s, each[:2], each[2:]) for s, each in zip(servers, crowds, strict=True)]
        for seed in range(3):
            for stage in stages:
                await stage.begin(seed)
            for _ in range(10):
                for stage in stages:
                    await stage.burst()
    for stage in stages:
        # The median passes over the server's own rounds, which fall in few moves.
        queries = statistics.median(stage.queries)
        print(f"  {len(stage.watchers)} watching: {stage.tally}; {queries:g} queries")
    nobody, some, many = (stage.tally.cpu for stage in stages)
    verdict("CPU for a move with 24 watching, against none", some / nobody, 2)
    verdict("with 300", many / nobody, 8)
    fewest, *_, most = sorted(statistics.median(stage.queries) for stage in stages)
    verdict("queries, most against fewest", most / fewest, 1)
