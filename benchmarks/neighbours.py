"""What others' activity does to a move between two people: `python -m benchmarks.neighbours`.

A move is timed from its request to its answer, on loopback. Waiting bots cost less than a machine's
speed drifts, so their server takes turns, move by move, with an idle twin. Heavy loads would slow
the twin too, so each gets a fresh server, and is compared with that server just before.
"""

import asyncio
import multiprocessing
import random
import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import islice

from .live import Client, Live, live_server, log_in, open_browser, request
from .size import pgn_file

MOVES = 250
COMPUTER_GAMES = 20
BOTS = 1000
RELOADERS = 4


def timed_moves(live: Live) -> Iterator[float]:
    """In milliseconds."""
    players, rng = [Client(live, 0), Client(live, 1)], random.Random(1)
    while True:
        game = players[0].call("games", {"game": "chess", "seats": ["p0", "p1"]})["id"]
        turn = players[1].call(f"games/{game}/join", {})["turn"]
        while turn is not None:
            action = rng.choice(players[turn].call(f"games/{game}")["legal_actions"])
            time.sleep(rng.uniform(0.05, 0.15))
            started = time.perf_counter()
            turn = players[turn].call(f"games/{game}/actions", {"action": action})["turn"]
            yield 1000 * (time.perf_counter() - started)


def report(load: str, live: Live, usual: Sequence[float], beside: Sequence[float]) -> None:
    print(f"Beside {load}, with {live.process.num_threads()} threads:")
    for name, cut in ("median", 50), ("95th percentile", 95):
        alone, loaded = (statistics.quantiles(times, n=100)[cut - 1] for times in (usual, beside))
        print(f"  {name} {loaded:.1f} ms against {alone:.1f}: {loaded / alone:.2f}", flush=True)


@contextmanager
def computer_games(live: Live) -> Iterator[None]:
    """Level 5 against itself at 1+0, so that a computer is always to move in every game."""
    host, terms = Client(live, 2), {"game": "chess", "clock": {"initial": 60}}
    seats = ["computer:5"] * 2
    games = [host.call("games", {**terms, "seats": seats})["id"] for _ in range(COMPUTER_GAMES)]
    time.sleep(3)
    yield
    for game in games:
        while host.call(f"games/{game}")["status"] == "playing":
            time.sleep(1)
    views = [host.call(f"games/{game}") for game in games]
    lengths = sorted(view["move_count"] for view in views)
    flags = sum(view["result"] is None or view["result"]["reason"] == "timeout" for view in views)
    print(f"  they took {lengths[0]} to {lengths[-1]} plies; {flags} ended on time")


@contextmanager
def waiting_bots(live: Live) -> Iterator[None]:
    """Each has its own account, and asks again when its 30 s run out. They are spread evenly."""
    bots = multiprocessing.Process(target=_run_bots, args=[live.port, live.tokens[3:]])
    bots.start()
    try:
        time.sleep(31)
        yield
        assert bots.is_alive(), "a bot was refused"
    finally:
        bots.terminate()
        bots.join()


def _run_bots(port: int, tokens: list[str]) -> None:
    async def keep_asking(token: str, delay: float) -> None:
        await asyncio.sleep(delay)
        line = await asyncio.open_connection("127.0.0.1", port)
        while True:
            await request(line, token, "turns?wait=30")

    async def run() -> None:
        await asyncio.gather(*(keep_asking(t, 30 * n / BOTS) for n, t in enumerate(tokens)))

    asyncio.run(run())


@contextmanager
def importing(live: Live) -> Iterator[None]:
    upload = threading.Thread(target=Client(live, 2).call, args=["chess/imports", pgn_file(6000)])
    upload.start()
    yield
    assert upload.is_alive(), "the import ended before the timing did"
    upload.join()


@contextmanager
def reloading(live: Live) -> Iterator[None]:
    """Browsers that load the home page again within a tenth of a second."""
    stop = threading.Event()

    def keep_loading(account: int) -> None:
        with open_browser(live) as browser:
            log_in(browser, account)
            while not stop.wait(random.uniform(0, 0.1)):
                browser.get("/").raise_for_status()

    with ThreadPoolExecutor(RELOADERS) as threads:
        loading = threads.map(keep_loading, range(3, 3 + RELOADERS))
        try:
            time.sleep(2)
            yield
        finally:
            stop.set()
        list(loading)


def main() -> None:
    with live_server(BOTS + 3) as live, live_server(BOTS + 3) as twin:
        for name, load in ("nothing", nullcontext), (f"{BOTS} waiting bots", waiting_bots):
            with load(live):
                turns = zip(timed_moves(twin), timed_moves(live), strict=False)
                report(name, live, *zip(*islice(turns, 4 * MOVES), strict=True))
    for name, heavy in (
        (f"{RELOADERS} browsers reloading", reloading),
        ("an import", importing),
        (f"{COMPUTER_GAMES} games", computer_games),
    ):
        with live_server(3 + RELOADERS) as live:
            usual = list(islice(timed_moves(live), MOVES))
            with heavy(live):
                report(name, live, usual, list(islice(timed_moves(live), MOVES)))


if __name__ == "__main__":
    main()
