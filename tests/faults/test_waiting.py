"""A real server that is made to wait, or is killed with work in hand."""

import json
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress

import httpx
import psycopg
import pytest

from tests.support.callers import HTTP, next_message, play_moves
from tests.support.server import wait_until

pytestmark = pytest.mark.slow

OPENING = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7"


@contextmanager
def frozen(server):
    """No game can be written."""
    if url := server.environment.get("DATABASE_URL"):
        with psycopg.connect(url) as hog:
            hog.execute("LOCK TABLE games_game IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(server.folder / "data/parlour.sqlite3")) as hog:
            hog.execute("BEGIN IMMEDIATE")
            yield


def pgn_of(games):
    return "\n\n".join(f'[Round "{number}"]\n\n{OPENING} 1-0' for number in range(games))


def upload(person, games):
    url = f"{person.server.url}/api/v1/chess/imports"
    return HTTP.post(url, content=pgn_of(games), headers=person.headers, timeout=300)


def progress(person):
    return person.get("chess/imports/progress")


def test_moves_that_came_in_time_outlast_a_freeze(own_server):
    ana, ben = own_server.start().enrol("ana", "ben")
    by_rest, by_socket = games = [ana.create("chess", ben, clock={"initial": 6}) for _ in range(2)]
    with ThreadPoolExecutor() as pool, ana.socket(f"games/{by_socket['id']}") as socket:
        for game in games:
            play_moves(game, [ana, ben], "e4 e5")
        with frozen(own_server):
            answer = pool.submit(ana.act, by_rest, "Nf3")
            socket.send(json.dumps({"type": "action", "action": "Nf3", "ref": "mine"}))
            # Past both deadlines.
            time.sleep(7)
        assert answer.result()["move_count"] == 3
        while (message := next_message(socket)).get("ref") != "mine":
            pass
        assert message["game"]["move_count"] == 3
    for game in games:
        assert ana.moves(game)[-1]["clock"] > 0
        assert ben.act(game, "Nc6")["status"] == "playing"


def test_an_import_goes_on_after_a_kill_and_doubles_nothing(own_server):
    (ana,) = own_server.start().enrol("ana")
    with ThreadPoolExecutor() as pool, suppress(httpx.TransportError):
        cut_off = pool.submit(upload, ana, 400)
        wait_until(lambda: progress(ana)["done"], 60)
        own_server.stop(kill=True)
        cut_off.result()
    stored = "print(Game.objects.count(), Move.objects.filter(type='move').count())"
    assert int(own_server.shell(stored).split()[0]) < 400

    own_server.start()
    wait_until(lambda: progress(ana)["total"] == 0, 120)
    assert own_server.shell(stored) == "400 8000\n"


def test_two_long_imports_hold_up_no_other_import_or_export(own_server):
    ana, ben, cai = own_server.start().enrol("ana", "ben", "cai")
    with ThreadPoolExecutor() as pool:
        long = [pool.submit(upload, person, 10_000) for person in (ana, ben)]
        wait_until(lambda: progress(ana)["done"] and progress(ben)["done"], 120)
        assert len(upload(cai, 3).json()["games"]) == 3
        url = f"{own_server.url}/api/v1/chess/export?imported=true"
        assert HTTP.get(url, headers=cai.headers).text.count("[Event ") == 3
        assert not any(each.done() for each in long)
        own_server.stop(kill=True)


def test_a_review_does_not_wait_out_the_lease_of_a_killed_server(own_server):
    ana, ben = own_server.start().enrol("ana", "ben")
    game = ana.create("chess", ben)
    play_moves(game, [ana, ben], "e4 e5")
    ana.do(game, "resign")
    own_server.stop(kill=True)
    own_server.shell(
        "from datetime import timedelta\n"
        "from django.utils import timezone\n"
        "from chessgame.review.reviewer import request_review\n"
        f"request_review({game['id']!r}, User.objects.first())\n"
        "later = timezone.now() + timedelta(hours=1)\n"
        "assert Job.objects.filter(kind='review').update(lease='dead', leased_until=later)"
    )
    own_server.start()
    wait_until(lambda: ana.get(f"games/{game['id']}/review")["status"] == "done", 60)
