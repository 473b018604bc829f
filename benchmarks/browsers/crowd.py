"""Many browsers on one server."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from ..live import Live
from .browser import Browser

SESSIONS = """
from django.test import Client
for number in range({count}):
    client = Client()
    user = User.objects.named(f"p{{number}}")
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    print(client.session.session_key)
"""
AT_ONCE = 10


@asynccontextmanager
async def crowd(
    server: Live, kind: type[Browser] = Browser, *, logged_in: bool = True
) -> AsyncIterator[list[Browser]]:
    """A browser with an empty cache for each of the server's accounts."""
    count = len(server.tokens)
    keys = server.shell(SESSIONS.format(count=count)).split() if logged_in else [""] * count
    async with asyncio.TaskGroup() as tasks:
        browsers = [kind(tasks, server.port, key) for key in keys]
        yield browsers
        await asyncio.gather(*(browser.close() for browser in browsers))


async def lead_to(path: str, browsers: Sequence[Browser]) -> None:
    for start in range(0, len(browsers), AT_ONCE):
        await asyncio.gather(*(each.go_to(path) for each in browsers[start : start + AT_ONCE]))


async def sit_down(white: Browser, black: Browser, names: list[str], clock: dict[str, int]) -> str:
    """From wherever they are to their board, by an invitation. Gives the game's path."""
    game = await white.post("games", game="chess", seats=names, clock=clock)
    path = f"/games/{game['id']}"
    await white.go_to(path)
    await black.post(f"games/{game['id']}/join")
    await black.go_to(path)
    await white.until(lambda: white.view["status"] == "playing")
    return path


async def play(mover: Browser, opponent: Browser, action: str) -> float:
    """Gives the milliseconds until the opponent's page had the move."""
    count, started = mover.view["move_count"], time.perf_counter()
    moving = asyncio.create_task(mover.move(action))
    await opponent.until(lambda: opponent.view["move_count"] > count)
    delay = 1000 * (time.perf_counter() - started)
    await moving
    return delay
