"""The explorer, with the counts of 1,000 games and of 100,000."""

import statistics
import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlencode

import chess

from ..live import Client, Live, live_server
from .driving import verdict

SIZES, ACCOUNTS, ROUNDS = (1000, 100_000), 30, 40
LINES = ("", "e4", "e4 e5", "d4 d5 c4", "h4 h5 a4 a5 Rh3 Rh6")
# Playing so many games would take hours. Their first four half-moves are real and random. Each
# later one gets its three rows under a random key, as if no two games ever met again.
STORE_COUNTS = """
import random
from collections import Counter
from django.db import connection, transaction
from chessgame.engine import StandardChessGame
from chessgame.explorer.counting import DEPTH, key_of
rng, game, counts = random.Random(1), StandardChessGame(), Counter()
for _ in range({games}):
    scopes = [(0, 0), *zip(rng.sample(range(1, {accounts} + 1), 2), (0, 1))]
    for _ in range(4):
        move = rng.choice(game.legal_moves())
        counts.update((key_of("standard", game), *scope, move.uci) for scope in scopes)
        game.push(move)
    for _ in range(4):
        game.pop()
into = "INSERT INTO explorer_continuation (position, player, seat, move, white, draws, black)"
with transaction.atomic(), connection.cursor() as cursor:
    rows = [(*key, count) for key, count in counts.items()]
    cursor.executemany(into + " VALUES (%s, %s, %s, %s, %s, 0, 0)", rows)
    cursor.execute(f'''
        WITH RECURSIVE n(i) AS
            (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT {games} * {{DEPTH - 4}})
        {{into}} SELECT abs(random() >> 4) AS position, player, 0, 'e2e4', 1, 0, 0
        FROM n, (SELECT 0 AS player UNION SELECT 1 UNION SELECT 2) ORDER BY position
    ''')
connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
"""


def _paths() -> list[str]:
    paths = []
    for line in LINES:
        board = chess.Board()
        for move in line.split():
            board.push_san(move)
        queries = ({"position": board.fen(), "games": games} for games in ("club", "mine"))
        paths += [f"chess/explorer?{urlencode(query)}" for query in queries]
    return paths


def _megabytes(server: Live) -> float:
    return Path(server.environment["PARLOUR_DATA_DIR"], "parlour.sqlite3").stat().st_size / 1e6


async def small_and_large() -> None:
    with ExitStack() as stack:
        servers = [stack.enter_context(live_server(ACCOUNTS)) for _ in SIZES]
        for server, games in zip(servers, SIZES, strict=True):
            server.shell(STORE_COUNTS.format(games=games, accounts=ACCOUNTS))
        clients, times = [Client(server, 5) for server in servers], [list[float]() for _ in SIZES]
        for path in _paths() * ROUNDS:
            for client, own in zip(clients, times, strict=True):
                started = time.perf_counter()
                client.call(path)
                own.append(1000 * (time.perf_counter() - started))
        for client, server, games, own in zip(clients, servers, SIZES, times, strict=True):
            assert sum(move["games"] for move in client.call("chess/explorer")["moves"]) == games
            median, size = statistics.median(own), _megabytes(server)
            print(f"  {games:,} games: median {median:.2f} ms; the database has {size:.0f} MB")
    few, many = map(statistics.median, times)
    verdict("an answer with 100,000 games, against 1,000", many / few, 1.25)
