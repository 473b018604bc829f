"""A live game's moves and its computer, beside thirty pupils who analyse with the engine on."""

import asyncio
import json
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from urllib.parse import urlencode

import chess

from ..browsers.browser import Browser
from ..browsers.crowd import crowd, lead_to, play, sit_down
from ..live import live_server
from .driving import verdict
from .tables import script

PUPILS, ROUNDS, MOVES_A_ROUND, REPLIES_A_ROUND, TARGET = 30, 5, 100, 10, 2
# As in engine.js and analysis.js.
SETTLE_SECONDS, LEGAL_SETTLE_SECONDS = 0.25, 0.06
LOOK_SECONDS = (2, 8)
# It counts its nodes, so it takes longer on a busy machine. Level 5 would only think less.
COMPUTER = "computer:4"
Times = defaultdict[str, list[float]]


def positions(seed: int) -> Iterator[str]:
    """From random games, past their openings, so that no two pupils share one."""
    for number in count(1000 * seed):
        board = chess.Board()
        for ply, move in enumerate(script(number)[:40]):
            board.push_uci(move)
            if ply > 10:
                yield board.fen()


class Analyst:
    def __init__(self, browser: Browser, seed: int) -> None:
        self.network, self.rng, self.fens = browser.network, random.Random(seed), positions(seed)
        self.fen = ""
        self.first_looks: list[float] = []

    async def analyse(self, stop: asyncio.Event) -> None:
        """Goes from position to position. Each request that waits is ended by the next."""
        async with asyncio.TaskGroup() as tasks:
            await asyncio.sleep(self.rng.uniform(0, LOOK_SECONDS[0]))
            while not stop.is_set():
                self.fen = next(self.fens)
                tasks.create_task(self._look(self.fen))
                await asyncio.sleep(self.rng.uniform(*LOOK_SECONDS))
            self.fen = ""
            await self.network.fetch("/api/v1/chess/evaluations/stop", "{}")

    async def _look(self, fen: str) -> None:
        started, after = time.perf_counter(), 0
        await asyncio.sleep(LEGAL_SETTLE_SECONDS)
        await self.network.fetch(f"/api/v1/chess/board?{urlencode({'position': fen})}")
        await asyncio.sleep(SETTLE_SECONDS - LEGAL_SETTLE_SECONDS)
        while fen == self.fen:
            body = json.dumps({"position": fen, "after": after})
            found = json.loads((await self.network.fetch("/api/v1/chess/evaluations", body)).text)
            if not after:
                self.first_looks.append(1000 * (time.perf_counter() - started))
            if found["status"] != "running":
                return
            after = found["stage"]


async def _play_round(white: Browser, black: Browser, times: Times) -> None:
    rng = random.Random(1)
    await sit_down(white, black, ["p0", "p1"], {"days": 1})
    for number, move in enumerate(script(1)[:MOVES_A_ROUND]):
        await asyncio.sleep(rng.uniform(0.05, 0.15))
        mover, opponent = (black, white) if number % 2 else (white, black)
        times["a move"].append(await play(mover, opponent, move))
    await white.post(f"games/{white.view['id']}/resign")
    for _, fen in zip(range(REPLIES_A_ROUND), positions(PUPILS + 2), strict=False):
        seats = ["p0", COMPUTER][:: 1 if " w " in fen else -1]
        game = await white.post("games", game="chess", seats=seats, options={"position": fen})
        await white.go_to(f"/games/{game['id']}")
        started = time.perf_counter()
        await white.move(game["legal_actions"][0])
        await white.until(lambda: white.view["move_count"] > 1 or white.view["result"])
        times["the computer's reply"].append(1000 * (time.perf_counter() - started))
        await white.post(f"games/{game['id']}/{'abort' if white.view['can_abort'] else 'resign'}")


async def _compare(settings: dict[str, str]) -> None:
    alone: Times = defaultdict(list)
    beside: Times = defaultdict(list)
    with live_server(2 + PUPILS, settings=settings) as server:
        async with crowd(server) as (white, black, *browsers):
            await lead_to("/", [white, black])
            await lead_to("/chess/analysis", browsers)
            pupils = [Analyst(browser, seed) for seed, browser in enumerate(browsers, 1)]
            # The first starts the computer's workers.
            await _play_round(white, black, defaultdict(list))
            for _ in range(ROUNDS):
                await _play_round(white, black, alone)
                async with asyncio.TaskGroup() as tasks:
                    stop = asyncio.Event()
                    for pupil in pupils:
                        tasks.create_task(pupil.analyse(stop))
                    await asyncio.sleep(LOOK_SECONDS[0])
                    await _play_round(white, black, beside)
                    stop.set()
                await asyncio.sleep(1)
    for what in alone:
        for name, cut in (("median", 49), ("95th percentile", 94)):
            quiet, busy = (statistics.quantiles(t[what], n=100)[cut] for t in (alone, beside))
            verdict(f"{what}, {name}, {busy:.1f} ms against {quiet:.1f}", busy / quiet, TARGET)
    looks = statistics.quantiles([ms for pupil in pupils for ms in pupil.first_looks], n=100)
    print(f"  a pupil's first lines: median {looks[49]:.0f} ms, 95th percentile {looks[94]:.0f} ms")


async def beside_thirty_pupils() -> None:
    engines = {"Stockfish": {}, "the built-in computer": {"PARLOUR_UCI_ENGINE": "none"}}
    for name, settings in engines.items():
        print(f"  With {name}:")
        await _compare(settings)
