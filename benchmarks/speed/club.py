"""Games at a human pace, with moves posted over REST."""

import asyncio
import os
import time
from concurrent.futures import ThreadPoolExecutor

from ..live import Live, live_server, log_in, open_browser
from .driving import Tally, seated, verdict
from .tables import RestTable

GAMES, LOGINS = 500, 30


async def logins() -> None:
    def arrive(number: int) -> None:
        with open_browser(server) as browser:
            log_in(browser, number)

    with live_server(20 + LOGINS) as server, ThreadPoolExecutor(LOGINS) as pool:
        async with seated(RestTable, 10, server) as tables:
            quiet, during = await Tally().play(tables, 20, every=0.25), Tally()
            started = time.monotonic()
            pupils = [pool.submit(arrive, 20 + number) for number in range(LOGINS)]
            while not all(pupil.done() for pupil in pupils):
                await during.play(tables, 2, every=0.25)
            await asyncio.gather(*map(asyncio.wrap_future, pupils))
    print(f"  before: {quiet}\n  during: {during}")
    print(f"  => {LOGINS} logins took {time.monotonic() - started:.1f} s", end="; ")
    print(f"the slowest move meanwhile, {max(during.delays):.0f} ms")


async def one_process() -> None:
    with live_server(2 * GAMES) as server:
        slowdown, megabytes = await _full_house(server)
    verdict("99th percentile, against one game's", slowdown, 5)
    verdict("megabytes", megabytes, 300)


async def two_processes() -> None:
    shared = {
        "DATABASE_URL": f"{os.environ['TEST_POSTGRES_URL']}/postgres",
        "REDIS_URL": os.environ["TEST_REDIS_URL"],
        "PARLOUR_SECRET_KEY": "one for both",
    }
    with live_server(2 * GAMES, settings=shared) as one, live_server(0, settings=shared) as other:
        await _full_house(one, other)


async def _full_house(*servers: Live) -> tuple[float, float]:
    """Any error ends the benchmark."""
    alone = Tally()
    for _ in range(3):
        async with seated(RestTable, 1, *servers) as table:
            await alone.play(table, 200, every=0.04)
    async with seated(RestTable, GAMES, *servers) as tables:
        full = await Tally().play(tables, 6, every=10)
        megabytes = max(server.megabytes() for server in servers)
    print(f"  one game: {alone}\n  {GAMES} games: {full}; no error; {megabytes:.0f} MB")
    return full.p99 / alone.p99, megabytes
