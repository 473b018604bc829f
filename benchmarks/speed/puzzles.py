"""Picking among a million puzzles; and a game's moves beside an import, reviews and solvers."""

import random
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path

import psutil
import zstandard

from chessgame.engine import StandardChessGame

from ..live import Client, Live, live_server
from ..neighbours import timed_moves
from .driving import verdict

MILLION, ROUNDS = 1_000_000, 100
PICKS = ("next", "next?theme=fork", "next?theme=skewer", "daily", "?theme=pin&limit=10")
ROWS, MOVES, PUPILS, TARGET = 100_000, 200, 30, 2
# They only take up room. Each has two tags, and all those ratings that Lichess's have.
STORE = """
from django.db import connection, transaction
with transaction.atomic(), connection.cursor() as cursor:
    cursor.execute('''
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {count})
        INSERT INTO puzzles_puzzle (source, fen, lead_in, before, solution, other_answers, prompt,
            themes, rating, deviation, key, origin)
        SELECT 'imported', fen, lead_in, before, solution, '[]', '', themes,
            400 + abs(random() % 2600), 80, i, '' FROM n, puzzles_puzzle WHERE id = 1
    ''')
    motif = "CASE id % 3 WHEN 0 THEN 'fork' WHEN 1 THEN 'pin' ELSE 'skewer' END"
    for theme in (motif, "'endgame'"):
        cursor.execute(f'''
            INSERT INTO puzzles_tag (puzzle_id, theme, source, rating)
            SELECT id, {{theme}}, source, rating FROM puzzles_puzzle WHERE source = 'imported'
        ''')
connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
"""
REVIEWING = "Club.objects.update_or_create(pk=1, defaults={{'reviews_games': {}}})"


async def thousand_and_million() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(live_server(4)) for _ in range(2)]
        servers[1].shell(STORE.format(count=MILLION))
        clients = [Client(server, 3) for server in servers]
        for pick in PICKS:
            path, times = f"chess/puzzles/{pick}".replace("/?", "?"), [list[float](), []]
            for _ in range(ROUNDS):
                for client, own in zip(clients, times, strict=True):
                    started = time.perf_counter()
                    client.call(path)
                    own.append(1000 * (time.perf_counter() - started))
            few, many = map(statistics.median, times)
            verdict(f"{path}, {many:.1f} ms among a million against {few:.1f}", many / few, 1.25)


async def beside_puzzles() -> None:
    with live_server(3 + PUPILS) as server, tempfile.TemporaryDirectory() as folder:
        server.shell(REVIEWING.format(False))
        file = Path(folder, "puzzles.csv.zst")
        file.write_bytes(zstandard.compress("".join(islice(_rows(), ROWS)).encode()))
        loads = {
            "thirty pupils who try a move every 2 to 8 s": _solving(server),
            "an import": _importing(server, file),
            "reviews in idle time": _reviewing(server),
        }
        for name, load in loads.items():
            alone = list(islice(timed_moves(server), 1, MOVES))
            with load:
                beside = list(islice(timed_moves(server), 1, MOVES))
            print(f"  Beside {name}, the slowest move took {max(beside):.0f} ms")
            print(f"  Alone, it took {max(alone):.0f} ms")
            for cut, label in ((49, "median"), (94, "95th percentile")):
                quiet, busy = (statistics.quantiles(each, n=100)[cut] for each in (alone, beside))
                verdict(f"  {label}, {busy:.1f} ms against {quiet:.1f}", busy / quiet, TARGET)


def _rows() -> Iterator[str]:
    """Four moves from each position of random games."""
    rng = random.Random(1)
    yield "PuzzleId,FEN,Moves,Rating,Themes\n"
    while True:
        game, fens, moves = StandardChessGame(), [], list[str]()
        while len(moves) < 120 and (legal := game.legal_moves()):
            fens.append(game.fen())
            moves.append(rng.choice(legal).uci)
            game.push(moves[-1])
        for ply, fen in enumerate(fens[:-4]):
            line = " ".join(moves[ply : ply + 4])
            yield f"x,{fen},{line},{rng.randint(400, 3000)},fork endgame\n"


@contextmanager
def _importing(server: Live, file: Path) -> Iterator[None]:
    command, megabytes = [*server.program, "puzzles", "import", str(file)], []
    started = time.monotonic()
    with subprocess.Popen(command, env=server.environment, stderr=subprocess.DEVNULL) as importer:
        time.sleep(5)
        megabytes.append(psutil.Process(importer.pid).memory_info().rss / 1e6)
        yield
        assert importer.poll() is None, "The import ended before the moves did."
        while importer.poll() is None:
            megabytes.append(psutil.Process(importer.pid).memory_info().rss / 1e6)
            time.sleep(1)
    print(f"  It read {ROWS / (time.monotonic() - started):.0f} rows a second,", end=" ")
    print(f"in {megabytes[0]:.0f} MB after 5 s and at most {max(megabytes):.0f} MB")


@contextmanager
def _reviewing(server: Live) -> Iterator[None]:
    server.shell(REVIEWING.format(True))
    players, rng = [Client(server, 3), Client(server, 4)], random.Random(2)
    for _ in range(6):
        game = players[0].call("games", {"game": "chess", "seats": ["p3", "p4"]})["id"]
        view = players[1].call(f"games/{game}/join", {})
        while view["turn"] is not None and view["move_count"] < 80:
            mover = players[view["turn"]]
            action = rng.choice(mover.call(f"games/{game}")["legal_actions"])
            view = mover.call(f"games/{game}/actions", {"action": action})
        if view["turn"] is not None:
            players[0].call(f"games/{game}/resign", {})
    yield
    assert int(server.shell("print(Backlog.objects.count())")), "The reviews ended first."


@contextmanager
def _solving(server: Live) -> Iterator[None]:
    """Nearly every move is wrong, and new, so each costs a refutation."""
    stop, times = threading.Event(), list[float]()

    def solve(account: int) -> None:
        call: Callable[..., dict[str, str]] = Client(server, account).call
        rng = random.Random(account)
        while not stop.wait(rng.uniform(2, 8)):
            puzzle = call("chess/puzzles/next")
            move = rng.choice(StandardChessGame.from_fen(puzzle["fen"]).legal_moves()).uci
            started = time.perf_counter()
            call(f"chess/puzzles/{puzzle['id']}/attempts?steps=true", {"moves": [move]})
            times.append(1000 * (time.perf_counter() - started))

    with ThreadPoolExecutor(PUPILS) as pool:
        pupils = pool.map(solve, range(3, 3 + PUPILS))
        time.sleep(2)
        yield
        stop.set()
        list(pupils)
    print(f"  A wrong move was answered in {statistics.median(times):.0f} ms, at the median")
