"""A move, an export and a login, beside each of the club's longest pieces of work.

They are made in turn for as long as the work lasts, and then as many times on the idle server.
"""

import random
import sqlite3
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import Any

from ..live import Client, Live, live_server, log_in, open_browser
from ..neighbours import timed_moves
from ..size import pgn_file
from .driving import verdict

RATED_GAMES, IMPORTS, VERIFIED, EXPORTED = 6000, (10_000, 3000), 900, 20
MOVES_A_ROUND, TARGET = 5, 4
IDLE_WORK = "('clean-up', 'find-mistakes')"
# Accounts. The first two make the moves, and the first three are organisers.
EXPORTER, PUPIL, IMPORTERS = 3, 4, (5, 6)
STORE_RATED = """
from django.db import transaction
from club.games.services import play, seats, tables
players = list(User.objects.order_by("pk")[10:])
for batch in range({count} // 50 + 1):
    with transaction.atomic():
        for number in range(50 * batch, min(50 * batch + 50, {count} + 1)):
            one, other = players[number % 29], players[(number + 1 + number % 7) % 29]
            game = tables.create(one, "chess", [one.username, other.username], rated=True)
            seats.join(game.id, other)
            play.resign(game.id, one if number % 3 else other, "api")
"""


class Club:
    def __init__(self, live: Live, pool: ThreadPoolExecutor) -> None:
        self.live, self.pool, self.moves = live, pool, timed_moves(live)
        self.exporter, self.pupil = Client(live, EXPORTER), open_browser(live)
        self.exporter.call("chess/imports", pgn_file(EXPORTED))
        self.desks = [open_browser(live) for _ in range(2)]
        for account, desk in enumerate(self.desks):
            log_in(desk, account)
        self.rng = random.Random(1)

    def query(self, sql: str) -> list[Any]:
        file = Path(self.live.environment["PARLOUR_DATA_DIR"]) / "parlour.sqlite3"
        with closing(sqlite3.connect(file)) as database:
            return [value for (value,) in database.execute(sql)]

    def at_desk(self, desk: int, path: str, **form: Any) -> Future[Any]:
        def post() -> None:
            browser = self.desks[desk]
            fields = {**form, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
            assert browser.post(f"/admin/{path}", data=fields).status_code == 302

        return self.pool.submit(post)

    def compare(self, name: str, *requests: Future[Any]) -> None:
        beside: defaultdict[str, list[float]] = defaultdict(list)
        idle: defaultdict[str, list[float]] = defaultdict(list)
        started, at_work = (
            time.monotonic(),
            f"SELECT id FROM jobs_job WHERE kind NOT IN {IDLE_WORK}",
        )
        while not all(map(Future.done, requests)) or self.query(f"{at_work} AND outcome = ''"):
            self.take_round(beside)
        print(f"  Beside {name}, which took {time.monotonic() - started:.0f} s:")
        for request in requests:
            request.result()
        for _ in beside["a login"]:
            self.take_round(idle)
        for what, times in beside.items():
            usual, slowest = statistics.median(idle[what]), max(idle[what])
            print(
                f"    {what}, {len(times)} times: median {statistics.median(times):.1f} ms, "
                f"slowest {max(times):.1f}; idle {usual:.1f} and {slowest:.1f}"
            )
            verdict("  its slowest, against the idle slowest", max(times) / slowest, TARGET)
            verdict("  its slowest, against the idle median", max(times) / usual, TARGET)

    def take_round(self, times: dict[str, list[float]]) -> None:
        times["a move"] += [next(self.moves) for _ in range(MOVES_A_ROUND)]
        times["an export"].append(self._timed(self._export))
        self.pupil.cookies.clear()
        times["a login"].append(self._timed(lambda: log_in(self.pupil, PUPIL)))

    def _export(self) -> None:
        connection, path = self.exporter.connection, "/api/v1/chess/export?imported=true"
        connection.request("GET", path, headers=self.exporter.headers)
        assert connection.getresponse().read().count(b"[Event ") == EXPORTED

    def _timed(self, action: Callable[[], None]) -> float:
        time.sleep(self.rng.uniform(0.05, 0.15))
        started = time.perf_counter()
        action()
        return 1000 * (time.perf_counter() - started)


async def beside_long_work() -> None:
    with live_server(40) as live, ThreadPoolExecutor(2) as pool:
        live.shell(STORE_RATED.format(count=RATED_GAMES))
        files, club = [pgn_file(games) for games in IMPORTS], Club(live, pool)
        # The first of each loads code and templates.
        club.take_round(defaultdict(list))

        (first,) = club.query("SELECT id FROM games_game WHERE rated ORDER BY ended_at LIMIT 1")
        ruling = club.at_desk(0, f"games/game/{first}/change/act", outcome="draw", reason="Wrong")
        club.compare(f"a correction with {RATED_GAMES:,} rated games after it", ruling)

        uploads = [
            pool.submit(Client(live, account).call, "chess/imports", file)
            for account, file in zip(IMPORTERS, files, strict=True)
        ]
        club.compare("imports of {:,} and {:,} games".format(*IMPORTS), *uploads)

        ids = club.query(f"SELECT id FROM games_game WHERE fingerprint != '' LIMIT {VERIFIED}")
        form = {"action": "verify_games", "_selected_action": ids}
        runs = [club.at_desk(desk, "games/game/", **form) for desk in (0, 1)]
        club.compare(f"two Verify runs of {VERIFIED} games", *runs)

        (user,) = club.query(f"SELECT id FROM accounts_user WHERE username = 'p{IMPORTERS[0]}'")
        removal = club.at_desk(0, f"accounts/user/{user}/delete/", post="yes")
        club.compare(f"deleting someone with {IMPORTS[0]:,} imports", removal)
