"""A teacher's step with 100 pupils, against a move with 100 watchers."""

import asyncio
import time
from contextlib import AsyncExitStack
from itertools import cycle

from ..browsers.browser import Browser
from ..browsers.crowd import crowd, lead_to
from ..live import Client, live_server
from .audiences import BURST, Stage
from .driving import Tally, verdict
from .tables import script

PUPILS, PLIES, ROUNDS = 100, 80, 30


async def steps() -> None:
    async with AsyncExitStack() as stack:
        hall, room = (stack.enter_context(live_server(2 + PUPILS)) for _ in range(2))
        at_game, (teacher, _, *pupils) = [
            await stack.enter_async_context(crowd(each)) for each in (hall, room)
        ]
        stage, tally, moves = Stage(hall, at_game[:2], at_game[2:]), Tally(), script(1)[:PLIES]
        own = Client(room, 0)
        made = own.call("classes", {"name": "7B"})["id"]
        own.call(f"classes/{made}/pupils", {"pupils": [f"p{2 + n}" for n in range(PUPILS)]})
        nodes = [
            {},
            *({"parent": n, "uci": uci, "comment": "A" * 80} for n, uci in enumerate(moves)),
        ]
        study = own.call("chess/studies", {"name": "A game", "chapter": {"nodes": nodes}})
        chapter = own.call(f"chess/lessons/{made}/start", {"study": study["id"]})["chapter"]
        await lead_to(f"/chess/lessons/{made}", [teacher, *pupils])
        plies = cycle(range(1, PLIES + 1))
        for number in range(ROUNDS):
            if number % 10 == 0:
                await stage.begin(number)
            await stage.burst()
            with tally.counting(room):
                for _ in range(BURST):
                    tally.delays.append(await _step(teacher, pupils, chapter, moves[: next(plies)]))
    print(f"  a move with {PUPILS} watching: CPU {stage.tally.cpu:.2f} ms")
    print(f"  a step with {PUPILS} pupils: CPU {tally.cpu:.2f} ms")
    verdict("CPU for a step, against a move's", tally.cpu / stage.tally.cpu, 1.25)


async def _step(teacher: Browser, pupils: list[Browser], chapter: str, path: list[str]) -> float:
    """Gives the milliseconds until the last pupil had it."""
    version, started = pupils[0].lesson["version"], time.perf_counter()
    await teacher.show(chapter, path)

    async def follow(browser: Browser) -> None:
        await browser.until(lambda: browser.lesson["version"] > version)

    await asyncio.gather(*map(follow, [teacher, *pupils]))
    return 1000 * (time.perf_counter() - started)
