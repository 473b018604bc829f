"""A move here, against the same move in the last release. It needs the repository's history."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager

from ..live import Live, live_server
from .driving import Tally, seated, verdict
from .tables import RestTable, SocketTable, Table

RELEASE = "c17707f"
# Two processes of one program can differ by some per cent, so several pairs are started.
GAMES, ROUNDS, PAIRS = 50, 48, 4


@contextmanager
def released_server(accounts: int) -> Iterator[Live]:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with live_server(accounts, [sys.executable, f"{folder}/manage.py"]) as live:
            yield live


async def compare() -> None:
    for way, kind in ("socket", SocketTable), ("REST", RestTable):
        now, then = Tally(), Tally()
        ratios = [await _take_turns(kind, now, then) for _ in range(PAIRS)]
        print(f"  {way}, now: {now}\n  {way}, released: {then}")
        print(f"  each pair of servers: {', '.join(f'{ratio:.2f}' for ratio in ratios)}")
        verdict(f"CPU for a {way} move, against the release's", now.cpu / then.cpu, 1)


async def _take_turns(kind: type[Table], *tallies: Tally) -> float:
    """A move at each table, on one server and then on the other. Gives the ratio of their CPU."""
    before = [tally.cpu_seconds for tally in tallies]
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(make(2 * GAMES)) for make in (live_server, released_server)]
        tables = [await stack.enter_async_context(seated(kind, GAMES, s)) for s in servers]
        for each in tables:
            await Tally().play(each, 4)
        for number in range(ROUNDS):
            for place in (0, 1) if number % 2 else (1, 0):
                await tallies[place].play(tables[place], 1)
    now, then = (tally.cpu_seconds - cpu for tally, cpu in zip(tallies, before, strict=True))
    return now / then
