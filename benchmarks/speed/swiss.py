"""A Swiss starts with all its players on its page, none of whom has seen a board before."""

import asyncio
import time

from ..browsers.browser import Browser
from ..browsers.crowd import crowd, lead_to
from ..browsers.released import ReleasedBrowser
from ..live import Client, Live, live_server
from .driving import verdict
from .release import released_server


async def start() -> None:
    with released_server(30) as server:
        then = await _cpu_for_each("release 0.1", server, ReleasedBrowser)
    with live_server(30) as server:
        await _cpu_for_each("now", server, Browser)
    with live_server(300) as server:
        now = await _cpu_for_each("now", server, Browser)
    verdict("CPU for each of 300 players, against the release's for each of 30", now / then, 1 / 3)


async def _cpu_for_each(title: str, server: Live, kind: type[Browser]) -> float:
    """Milliseconds, from the start until everyone is at a board."""
    names, organiser = [f"p{number}" for number in range(len(server.tokens))], Client(server, 0)
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "players": names}
    path = f"tournaments/{organiser.call('tournaments', terms)['id']}"
    async with crowd(server, kind) as browsers:
        await lead_to(f"/{path}", browsers)
        await _until_quiet(server)
        cpu, started = server.cpu_seconds(), time.monotonic()
        await asyncio.to_thread(Client(server, 0).call, f"{path}/start", {})
        await asyncio.gather(*map(_reach_board, browsers))
        cpu, seconds = 1000 * (server.cpu_seconds() - cpu) / len(names), time.monotonic() - started
        least = min(browser.view["abort_in"] or 0 for browser in browsers) / 1000
        if kind is Browser:
            await asyncio.gather(*map(_take_first_turn, browsers))
    forfeits = sum(row["forfeits"] for row in Client(server, 0).call(path)["standings"])
    print(f"  {title}, {len(names)} players: CPU {cpu:.0f} ms each", end="; ")
    print(f"all at their boards after {seconds:.1f} s, with at least {least:.0f} s", end=" ")
    print(f"for the first turn; {forfeits} forfeits")
    assert not forfeits
    return cpu


async def _until_quiet(server: Live) -> None:
    """The crowd's arrival is not part of the start."""
    while True:
        before = server.cpu_seconds()
        await asyncio.sleep(2)
        if server.cpu_seconds() - before < 0.1:
            return


async def _reach_board(browser: Browser) -> None:
    await browser.until(lambda: browser.path.startswith("/games/"))


async def _take_first_turn(browser: Browser) -> None:
    await browser.until(lambda: browser.view["legal_actions"])
    await browser.move(browser.view["legal_actions"][0])
