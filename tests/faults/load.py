"""Players who keep playing through any fault, and remember what the server acknowledged."""

import random
import threading
import time

import httpx

from tests.support.callers import HTTP
from tests.support.server import wait_until

GAMES = 4


class Load:
    def __init__(self, servers, players):
        self.servers, self.players = servers, players
        # For each game, the acknowledged action at each move's number.
        self.acknowledged, self.faults = {}, []
        self.stopping = threading.Event()
        self.threads = [threading.Thread(target=self._run, args=[n]) for n in range(GAMES)]

    def __enter__(self):
        for thread in self.threads:
            thread.start()
        self.goes_on()
        return self

    def __exit__(self, *error):
        self.stopping.set()
        for thread in self.threads:
            thread.join()

    def goes_on(self):
        """Wait until more moves have been acknowledged."""
        count = self._count()
        wait_until(lambda: self._count() > count + 2 * GAMES or self.faults, 60)
        assert self.faults == []

    def check(self, server):
        """Every acknowledged move is there exactly once, and every game replays."""
        for game_id, moves in self.acknowledged.items():
            answer = HTTP.get(
                f"{server.url}/api/v1/games/{game_id}/moves", headers=self.players[0].headers
            )
            stored = {move["number"]: move["action"] for move in answer.json()["results"]}
            # The last request may have been cut short, with or without effect.
            assert moves.items() <= stored.items()
            assert len(stored) <= len(moves) + 1
        verified = server.command("verify")
        assert (verified.returncode, self.faults) == (0, []), verified.stdout

    def _count(self):
        return sum(map(len, list(self.acknowledged.values())))

    def _run(self, number):
        rng, names = random.Random(number), [player.name for player in self.players]
        try:
            while True:
                terms = {"game": ["chess", "crazy-eights"][number % 2], "seats": names}
                game = self._call(rng, 0, "games", terms)["id"]
                view, moves = self._call(rng, 1, f"games/{game}/join", {}), {}
                self.acknowledged[game] = moves
                while (seat := view["turn"]) is not None:
                    view = self._call(rng, seat, f"games/{game}")
                    move = {"action": rng.choice(view["legal_actions"]), "version": view["version"]}
                    view = self._call(rng, seat, f"games/{game}/actions", move)
                    moves[len(moves) + 1] = move["action"]
        except InterruptedError:
            pass
        except Exception as error:
            self.faults.append(error)

    def _call(self, rng, seat, path, data=None):
        while not self.stopping.is_set():
            url, headers = (
                f"{rng.choice(self.servers).url}/api/v1/{path}",
                self.players[seat].headers,
            )
            try:
                answer = HTTP.request(
                    "GET" if data is None else "POST", url, json=data, headers=headers
                )
                if answer.status_code != 503:
                    return answer.raise_for_status().json()
            except httpx.TransportError:
                pass
            time.sleep(0.05)
        raise InterruptedError
