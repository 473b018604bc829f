"""A match between two bots or computers, run through a server's REST API like any other client."""

import json
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from club.games.playable import Json

JOIN_WITHIN = 40
BACK_WITHIN = 60
LOOK_EVERY = 0.25


class MatchFailed(Exception):
    pass


@dataclass
class Match:
    url: str
    token: str
    players: tuple[str, str]
    # The body of `POST /games`, but for its seats.
    terms: Json
    _stopping: threading.Event = field(default_factory=threading.Event)
    # A bot may keep invitations waiting while it plays one game at a time.
    _last_sign_of_play: float = 0

    def play(self, games: int, at_once: int) -> Iterator[str]:
        """As each game ends: `won`, `drawn` or `lost` for the first player, or `aborted`."""
        self._call("me", patience=0)
        with ThreadPoolExecutor(at_once) as pool:
            try:
                playing = [pool.submit(self._play_one, number % 2) for number in range(games)]
                for done in as_completed(playing):
                    yield done.result()
            finally:
                self._stopping.set()
                pool.shutdown(cancel_futures=True)

    def _play_one(self, seat: int) -> str:
        seats = self.players[::-1] if seat else self.players
        view = self._call("games", {**self.terms, "seats": seats})
        path, self._last_sign_of_play = f"games/{view['id']}", time.monotonic()
        while view["status"] in ("waiting", "playing"):
            stopping = self._stopping.wait(LOOK_EVERY)
            if view["status"] == "playing":
                self._last_sign_of_play = time.monotonic()
            elif stopping or time.monotonic() > self._last_sign_of_play + JOIN_WITHIN:
                self._call(f"{path}/abort", {}, patience=0)
                absent = view["seats"][view["waiting_for"][0]]["name"]
                raise MatchFailed(f"{absent} did not join. Is it running, and taking invitations?")
            if stopping:
                return "aborted"
            view = self._call(path)
        if view["result"] is None:
            if not view["move_count"]:
                raise MatchFailed(f"Game {view['id']} was not played. {view['summary']}")
            return "aborted"
        winners = view["result"]["winners"]
        return "drawn" if len(winners) != 1 else "won" if winners == [seat] else "lost"

    def _call(self, path: str, data: Json | None = None, patience: float = BACK_WITHIN) -> Json:
        """Outlasts a restart of the server."""
        body = None if data is None else json.dumps(data).encode()
        headers = {"Authorization": f"Bearer {self.token}"}
        give_up_at = time.monotonic() + patience
        while True:
            try:
                request = Request(f"{self.url}/api/v1/{path}", body, headers)
                with build_opener(ProxyHandler({})).open(request, timeout=30) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if error.code < 429:
                    raise MatchFailed(_detail(error)) from None
                cause = _detail(error)
            except (OSError, HTTPException, ValueError) as error:
                cause = str(getattr(error, "reason", error))
            if time.monotonic() >= give_up_at or self._stopping.wait(1):
                raise MatchFailed(f"No answer from Parlour at {self.url} ({cause}). Check --url.")


def _detail(error: HTTPError) -> str:
    try:
        return str(json.load(error)["detail"])
    except (ValueError, KeyError, TypeError):
        return f"The server answered {error.code}. Is --url a Parlour?"
