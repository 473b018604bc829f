"""Fifty busy games on Parlour, on Django's stock handler and on boardgame.io."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path

from ..live import Live, listening, live_server
from .driving import Tally, seated, verdict
from .tables import BoardgameTable, RestTable, SocketTable, Table

GAMES, ROUNDS, PLIES = 50, 8, 8


@contextmanager
def boardgame_server() -> Iterator[Live]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(Path(__file__).with_name("boardgame"), folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--ignore-scripts"], cwd=folder, check=True)
        command = ["node", f"{folder}/server.js", f"{folder}/store"]
        with listening(command, {**os.environ, "NODE_ENV": "production"}) as live:
            yield live


async def compare() -> None:
    async with AsyncExitStack() as stack:
        ours = stack.enter_context(live_server(2 * GAMES))
        program = [sys.executable, "-m", "benchmarks.speed.stock"]
        entrants: dict[str, tuple[type[Table], Live]] = {
            "socket": (SocketTable, ours),
            "REST": (RestTable, ours),
            "stock handler": (RestTable, stack.enter_context(live_server(2 * GAMES, program))),
            "boardgame.io": (BoardgameTable, stack.enter_context(boardgame_server())),
        }
        tables = {
            name: await stack.enter_async_context(seated(kind, GAMES, server))
            for name, (kind, server) in entrants.items()
        }
        busy, alone = ({name: Tally() for name in entrants} for _ in range(2))
        for name in entrants:
            await Tally().play(tables[name], 4)
        for number in range(ROUNDS):
            for name in entrants:
                await busy[name].play(tables[name], PLIES)
                await alone[name].play([tables[name][number]], 25)
        for name, (_, server) in entrants.items():
            print(f"  {name}, {GAMES} games: {busy[name]}; {server.megabytes():.0f} MB")
            print(f"  {name}, one game: {alone[name]}")
    socket, rest, stock, boardgame = (tally.cpu for tally in busy.values())
    verdict("CPU for a REST move, against the stock handler's", rest / stock, 0.55)
    verdict("CPU for a socket move, against a stock REST move", socket / stock, 0.3)
    verdict("CPU for a socket move, against boardgame.io's", socket / boardgame, 1.2)
