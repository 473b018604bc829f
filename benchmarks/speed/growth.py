"""Whether a move costs more late in a game, in a large database, or beside idle sockets."""

from contextlib import AsyncExitStack

from ..live import live_server
from .driving import Tally, seated, verdict
from .tables import SocketTable, open_socket

GAMES, STORED_GAMES, STORED_MOVES, IDLE_SOCKETS = 50, 100_000, 10, 2000


async def late_moves() -> None:
    early, late = Tally(), Tally()
    with live_server(2 * GAMES) as server:
        async with seated(SocketTable, GAMES, server) as old:
            await Tally().play(old, 190)
            async with seated(SocketTable, GAMES, server) as new:
                for _ in range(10):
                    await early.play(new, 2)
                    await late.play(old, 2)
    print(f"  moves 1 to 20: {early}\n  moves 191 to 210: {late}")
    verdict("CPU for move 200, against move 10", late.cpu / early.cpu, 1.2)


async def crowding() -> None:
    async with AsyncExitStack() as stack:
        servers = [stack.enter_context(live_server(n)) for n in (100, 100, IDLE_SOCKETS)]
        _, large, crowded = servers
        large.store_games(STORED_GAMES, STORED_MOVES)
        await stack.enter_async_context(seated(SocketTable, IDLE_SOCKETS // 4, crowded))
        for token in crowded.tokens[IDLE_SOCKETS // 2 :]:
            await stack.enter_async_context(await open_socket(crowded.port, "/ws/me", token))
        tables = [await stack.enter_async_context(seated(SocketTable, GAMES, s)) for s in servers]
        tallies = [Tally() for _ in servers]
        for _ in range(12):
            for tally, each in zip(tallies, tables, strict=True):
                await tally.play(each, 5)
    names = ["neither", f"{STORED_GAMES:,} stored games", f"{IDLE_SOCKETS:,} idle sockets"]
    for name, tally in zip(names, tallies, strict=True):
        print(f"  {name}: {tally}")
    for name, tally in zip(names[1:], tallies[1:], strict=True):
        verdict(f"CPU with {name}, against none", tally.cpu / tallies[0].cpu, 1.2)
