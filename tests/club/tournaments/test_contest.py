import threading
import time
from collections import Counter

import httpx
import pytest

from tests.support.server import wait_until


def run_bot(bot, stopping):
    """Plays four plies. Then neighbours by number agree a draw; otherwise the higher resigns."""
    while not stopping.is_set():
        try:
            for game in bot.get("turns", wait=1)["results"]:
                own, other = (
                    int(game["seats"][s]["name"][1]) for s in (game["you"], 1 - game["you"])
                )
                if game["move_count"] >= 4 and abs(own - other) == 1 and not is_mine(game):
                    bot.do(game, "offers", type="draw")
                    if game["offers"]:
                        continue
                if game["move_count"] >= 4 and own > other + 1:
                    bot.do(game, "resign")
                else:
                    bot.act(game, game["legal_actions"][0], version=game["version"])
        except httpx.TransportError:
            time.sleep(0.2)


def is_mine(game):
    return any(offer["seat"] == game["you"] for offer in game["offers"])


@pytest.mark.slow
def test_eight_bots_play_280_games_through_a_crash(own_server):
    bots = own_server.start().enrol(*(f"b{n}" for n in range(8)), bot=True)
    (organiser,) = own_server.enrol("teacher", organiser=True)
    terms = {"name": "Contest", "game": "chess", "format": "round-robin", "games_per_pairing": 10}
    made = organiser.post(
        "tournaments", 201, players=[bot.name for bot in bots], rated=True, **terms
    )
    path, stopping = f"tournaments/{made['id']}", threading.Event()
    threads = [threading.Thread(target=run_bot, args=[bot, stopping]) for bot in bots]

    def standings_when(condition):
        while not condition(view := organiser.get(path)):
            assert all(thread.is_alive() for thread in threads)
            time.sleep(0.5)
        return view["standings"]

    try:
        for thread in threads:
            thread.start()
        organiser.post(f"{path}/start")
        standings_when(lambda view: sum(row["played"] for row in view["standings"]) > 280)
        own_server.stop(kill=True)
        own_server.start()
        standings = standings_when(lambda view: view["status"] == "finished")
    finally:
        stopping.set()
        wait_until(lambda: not any(thread.is_alive() for thread in threads))

    expected = {f"b{n}": 10 * max(0, 6 - n) + 5 * ((n > 0) + (n < 7)) for n in range(8)}
    assert [(r["name"], r["points"], r["played"]) for r in standings] == [
        (*e, 70) for e in expected.items()
    ]
    first_page = organiser.get("games", limit=200)
    games = (
        first_page["results"]
        + organiser.get("games", limit=200, before=first_page["results"][-1]["id"])["results"]
    )
    assert set(
        Counter(tuple(seat["name"] for seat in game["seats"]) for game in games).values()
    ) == {5}
    assert "All 280 games agree" in own_server.command("verify").stdout
