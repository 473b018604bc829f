"""What others' activity does to a move between two people: `python -m benchmarks.neighbours`.

One server, on loopback. A move is timed from its request to its answer, ten times a second, beside
each load. As a machine's speed drifts, it is also timed on the idle server just before each.
"""

import random
import socket
import statistics
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from .live import Client, Live, live_server
from .size import pgn_file

MOVES = 250
COMPUTER_GAMES = 20
BOTS = 1000


def time_moves(live: Live) -> tuple[float, float]:
    """The median and the 95th percentile, in milliseconds."""
    players, rng, times = [Client(live, 0), Client(live, 1)], random.Random(1), list[float]()
    while len(times) < MOVES:
        game = players[0].call("games", {"game": "chess", "seats": ["p0", "p1"]})["id"]
        turn = players[1].call(f"games/{game}/join", {})["turn"]
        while turn is not None and len(times) < MOVES:
            action = rng.choice(players[turn].call(f"games/{game}")["legal_actions"])
            time.sleep(0.1)
            started = time.perf_counter()
            turn = players[turn].call(f"games/{game}/actions", {"action": action})["turn"]
            times.append(1000 * (time.perf_counter() - started))
    return statistics.median(times), statistics.quantiles(times, n=20)[-1]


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
    """Each has its own account and asks again every 30 s, spread evenly."""
    stopping = threading.Event()

    def keep_asking(bots: list[socket.socket]) -> None:
        for _ in range(4):
            for number, bot in enumerate(bots, 3):
                with suppress(BlockingIOError):
                    bot.recv(4096, socket.MSG_DONTWAIT)
                token = f"Authorization: Bearer {live.tokens[number]}"
                ask = f"GET /api/v1/turns?wait=30 HTTP/1.1\r\nHost: localhost\r\n{token}\r\n\r\n"
                bot.sendall(ask.encode())
                if stopping.wait(30 / BOTS):
                    return

    with ExitStack() as stack:
        address = ("127.0.0.1", live.port)
        bots = [stack.enter_context(socket.create_connection(address)) for _ in range(BOTS)]
        asking = threading.Thread(target=keep_asking, args=[bots])
        asking.start()
        time.sleep(31)
        yield
        stopping.set()
        asking.join()


@contextmanager
def importing(live: Live) -> Iterator[None]:
    upload = threading.Thread(target=Client(live, 2).call, args=["chess/imports", pgn_file(3000)])
    upload.start()
    yield
    assert upload.is_alive(), "the import ended before the timing did"
    upload.join()


def main() -> None:
    with live_server(BOTS + 3) as live:
        loads = {"an import": importing, f"{BOTS} waiting bots": waiting_bots}
        for name, load in (loads | {f"{COMPUTER_GAMES} computer games": computer_games}).items():
            usual, usually_slow = time_moves(live)
            with load(live):
                median, slow = time_moves(live)
                threads = live.process.num_threads()
                print(
                    f"{name}: median {median:.1f} ms against {usual:.1f} alone, 95th percentile "
                    f"{slow:.1f} against {usually_slow:.1f} ({slow / usually_slow:.2f} times), "
                    f"{threads} threads",
                    flush=True,
                )


if __name__ == "__main__":
    main()
