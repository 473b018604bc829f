"""Moves while a Swiss of 300 is paired, round after round, against moves on the idle server."""

import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from ..live import Client, live_server
from ..neighbours import timed_moves
from .driving import verdict

PLAYERS, ROUNDS, ARBITER, TARGET = 300, 9, 2, 4


async def beside_a_large_swiss() -> None:
    with live_server(3) as live, ThreadPoolExecutor(1) as pool:
        arbiter, moves, rng = Client(live, ARBITER), timed_moves(live), random.Random(1)
        terms = {"name": "Open", "game": "chess", "format": "swiss", "boards": "wooden"}
        players = [f"guest:Player {number}" for number in range(PLAYERS)]
        made = arbiter.call("tournaments", {**terms, "rounds": ROUNDS, "players": players})
        path = f"tournaments/{made['id']}"
        # The first moves load code.
        list(islice(moves, 10))
        beside: list[float] = []
        idle: list[float] = []
        lengths = []

        def pair(call: str) -> float:
            started = time.monotonic()
            Client(live, ARBITER).call(f"{path}/{call}", {})
            return time.monotonic() - started

        for number in range(1, ROUNDS + 1):
            pairing = pool.submit(pair, "start" if number == 1 else "next-round")
            while not pairing.done():
                beside.append(next(moves))
            lengths.append(pairing.result())
            idle += islice(moves, len(beside) - len(idle))
            arbiter = Client(live, ARBITER)
            for board in arbiter.call(f"{path}/pairings?round={number}")["results"]:
                result = rng.choice(["first", "second", "drawn"])
                arbiter.call(f"{path}/pairings/{board['id']}/result", {"result": result})
    print(f"  {ROUNDS} rounds were paired in {min(lengths):.1f} to {max(lengths):.1f} s each")
    for name, times in ("beside", beside), ("idle", idle):
        usual = statistics.median(times)
        print(f"  {len(times)} moves {name}: median {usual:.1f} ms, slowest {max(times):.1f}")
    verdict("the slowest, against the idle slowest", max(beside) / max(idle), TARGET)
