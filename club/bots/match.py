"""A match between two bots or computers, run through a server's REST API like any other client."""

import time
from collections import deque
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field

from club.games.playable import Json
from club.lab.client import CallFailed, Server

JOIN_WITHIN = 40
# A new game is looked at sooner, as the next one waits for it.
FIRST_LOOK, LOOK_EVERY = 0.02, 0.25


class MatchFailed(Exception):
    pass


@dataclass
class Table:
    view: Json
    # The first player's.
    seat: int
    # How many games were under way when this one was made.
    company: int
    pause: float = FIRST_LOOK
    look_at: float = 0

    @property
    def is_over(self) -> bool:
        return self.view["status"] not in ("waiting", "playing")

    def outcome(self) -> str:
        if self.view["result"] is None:
            if not self.view["move_count"]:
                raise MatchFailed(f"Game {self.view['id']} was not played. {self.view['summary']}")
            return "aborted"
        winners = self.view["result"]["winners"]
        return "drawn" if len(winners) != 1 else "won" if winners == [self.seat] else "lost"


@dataclass
class Match:
    """A bot may play fewer games at once than it is asked to, and does not say how many.

    So a game is made only when all the others are under way. That also stops two such bots from
    accepting different invitations, and each waiting for the other.
    """

    server: Server
    players: tuple[str, str]
    # The body of `POST /games`, but for its seats.
    terms: Json
    _tables: list[Table] = field(default_factory=list)
    # The one in which some player has yet to have a turn.
    _newest: Table | None = None
    # A bot may keep an invitation waiting while it plays another game.
    _last_sign_of_play: float = 0

    def play(self, games: int, at_once: int) -> Generator[str, None, None]:
        """As each game ends: `won`, `drawn` or `lost` for the first player, or `aborted`."""
        self.server.call("me", patience=0)
        seats = deque(number % 2 for number in range(games))
        try:
            while seats or self._tables:
                if seats and self._newest is None and len(self._tables) < at_once:
                    self._make_game(seats.popleft())
                table = self._look_at_next()
                was_newest = table is self._newest
                if was_newest and (table.is_over or table.view["ticking"]):
                    self._newest = None
                if not table.is_over:
                    continue
                self._tables.remove(table)
                if was_newest and table.company and table.view["result"] is None:
                    # It was one too many for a player, so it is played later.
                    at_once = table.company
                    seats.appendleft(table.seat)
                else:
                    yield table.outcome()
        finally:
            self._withdraw()

    def _make_game(self, seat: int) -> None:
        seats = self.players[::-1] if seat else self.players
        view = self.server.call("games", {**self.terms, "seats": seats})
        self._last_sign_of_play = time.monotonic()
        self._newest = Table(view, seat, len(self._tables), look_at=time.monotonic() + FIRST_LOOK)
        self._tables.append(self._newest)

    def _look_at_next(self) -> Table:
        table = min(self._tables, key=lambda each: each.look_at)
        time.sleep(max(0, table.look_at - time.monotonic()))
        view = table.view = self.server.call(f"games/{table.view['id']}")
        table.pause = min(2 * table.pause, LOOK_EVERY)
        table.look_at = time.monotonic() + table.pause
        if view["status"] != "waiting":
            self._last_sign_of_play = time.monotonic()
        elif len(self._tables) == 1 and time.monotonic() > self._last_sign_of_play + JOIN_WITHIN:
            absent = view["seats"][view["waiting_for"][0]]["name"]
            raise MatchFailed(f"{absent} did not join. Is it running, and taking invitations?")
        return table

    def _withdraw(self) -> None:
        if self._newest and self._newest.view["status"] == "waiting":
            with suppress(CallFailed):
                self.server.call(f"games/{self._newest.view['id']}/abort", {}, patience=0)
