"""Playing many tables at once, and keeping the figures."""

import asyncio
import random
import statistics
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from ..live import Live
from .tables import Table


@dataclass
class Tally:
    """Adds up over several bursts, so that servers can take turns while the machine drifts."""

    delays: list[float] = field(default_factory=list)
    cpu_seconds: float = 0
    seconds: float = 0

    @property
    def cpu(self) -> float:
        return 1000 * self.cpu_seconds / len(self.delays)

    @property
    def p99(self) -> float:
        return statistics.quantiles(self.delays, n=100, method="inclusive")[-1]

    def __str__(self) -> str:
        return (
            f"{len(self.delays)} moves, {len(self.delays) / self.seconds:.0f} a second; "
            f"CPU {self.cpu:.2f} ms; to the opponent {statistics.median(self.delays):.1f} ms, "
            f"99th percentile {self.p99:.1f} ms"
        )

    @contextmanager
    def counting(self, server: Live) -> Iterator[None]:
        """Around moves that the caller makes, and adds to `delays`."""
        cpu, started = server.cpu_seconds(), time.monotonic()
        yield
        self.cpu_seconds += server.cpu_seconds() - cpu
        self.seconds += time.monotonic() - started

    async def play(self, tables: Sequence[Table], plies: int, every: float = 0) -> "Tally":
        """Each table moves as fast as it can, or once in `every` seconds, at a random moment."""
        servers = {server.port: server for server in tables[0].servers}.values()
        cpu, started = sum(map(Live.cpu_seconds, servers)), time.monotonic()

        async def play_at(table: Table) -> None:
            rng = random.Random(f"{table.number}:{table.ply}")
            for ply in range(plies):
                if every:
                    await asyncio.sleep(started + every * (ply + rng.random()) - time.monotonic())
                self.delays.append(await table.play())

        await asyncio.gather(*map(play_at, tables))
        self.seconds += time.monotonic() - started
        # A server that pushes before it saves is still at work.
        await asyncio.sleep(0.1)
        self.cpu_seconds += sum(map(Live.cpu_seconds, servers)) - cpu
        return self


@asynccontextmanager
async def seated(kind: type[Table], count: int, *servers: Live) -> AsyncIterator[list[Table]]:
    tables = [kind(number, *servers) for number in range(count)]
    for table in tables:
        await table.open()
    try:
        yield tables
    finally:
        await asyncio.gather(*(table.close() for table in tables))


def verdict(name: str, figure: float, target: float) -> None:
    print(f"  => {name}: {figure:.2f}, {'within' if figure <= target else 'MISSES'} {target:.3g}")
