"""How pages and imports grow with their data: `python -m benchmarks.size`."""

import random
import time
from collections.abc import Callable
from functools import partial
from urllib.request import ProxyHandler, Request, build_opener

import chess
import chess.pgn

from .live import Client, Live, live_server

LOG_IN = """
from django.test import Client
client = Client()
client.force_login(User.objects.named("p1"), "django.contrib.auth.backends.ModelBackend")
print(client.session.session_key)
"""
# The home page looks among aborted games for the tables that were declined lately.
ABORT_LONG_AGO = """
from datetime import timedelta
from django.db.models import F
earlier = F("created_at") - timedelta(days=100)
stored = Game.objects.filter(tournament=None, fingerprint="")
stored.update(status="aborted", reason="expired", created_at=earlier, host=User.objects.named("p1"))
"""
PAGES = ["", "games/game/", "games/game/?q=p7", "games/game/?result=draw&kind=chess"]


def pgn_file(games: int) -> bytes:
    """Copies of one game of 100 half-moves, each in another round."""
    rng, board = random.Random(3), chess.Board()
    while len(board.move_stack) < 100:
        board.push(rng.choice(list(board.legal_moves)))
    text = str(chess.pgn.Game.from_board(board))
    numbered = (text.replace('Round "?"', f'Round "{games}.{n}"') for n in range(games))
    return "\n\n".join(numbered).encode()


def best_time(action: Callable[[], object], rounds: int = 3) -> float:
    times = []
    for _ in range(rounds):
        started = time.perf_counter()
        action()
        times.append(time.perf_counter() - started)
    return min(times)


def time_pages(live: Live, paths: list[str]) -> list[float]:
    headers = {"Cookie": f"sessionid={live.shell(LOG_IN).strip()}"}
    requests = [Request(f"http://127.0.0.1:{live.port}{path}", None, headers) for path in paths]
    return [best_time(partial(build_opener(ProxyHandler({})).open, each)) for each in requests]


def main() -> None:
    with live_server(121) as live:
        host, paths = Client(live, 0), [f"/admin/{page}" for page in PAGES] + ["/"]
        live.store_games(1000)
        small = time_pages(live, paths)
        live.store_games(99_000)
        for path, few, many in zip(paths, small, time_pages(live, paths), strict=True):
            print(f"{path}: {few:.3f} s at 1,000 games, {many:.3f} s at 100,000 ({many / few:.1f})")

        for system in ("swiss", "round-robin"):
            terms = {"name": "Field", "game": "chess", "format": system}
            made = host.call("tournaments", {**terms, "players": [f"p{n}" for n in range(1, 121)]})
            start = best_time(partial(host.call, f"tournaments/{made['id']}/start", {}), 1)
            (page,) = time_pages(live, [f"/tournaments/{made['id']}"])
            print(f"A {system} of 120: started in {start:.2f} s, shown in {page:.2f} s")
            host.call(f"tournaments/{made['id']}/finish", {})

        for games in (500, 2000):
            seconds = best_time(partial(host.call, "chess/imports", pgn_file(games)), 1)
            print(f"Importing {games} games: {seconds:.1f} s, {1000 * seconds / games:.1f} ms each")

        (before,) = time_pages(live, ["/"])
        live.shell(ABORT_LONG_AGO)
        (after,) = time_pages(live, ["/"])
        print(f"/: {after:.3f} s once they are the reader's aborted tables ({after / before:.1f})")


if __name__ == "__main__":
    main()
