import sys
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest
from websockets.exceptions import ConnectionClosed

from club.accounts import services
from club.base.refusals import Throttled
from tests.support.callers import HTTP, next_message
from tests.support.server import Server

# The real server, with limits that a test can reach.
LOWERED = """
import os, sys, django
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
django.setup()
from club.server import daphne, waiting
from club.live import listeners
listeners.MOST_LISTENERS = waiting.MOST_WAITS = 2
from config.cli import main
main()
"""


@pytest.fixture(scope="module")
def cramped(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("cramped"))
    server.program = [sys.executable, "-c", LOWERED]
    yield server.start()
    server.stop()


@pytest.mark.slow
def test_the_oldest_socket_makes_way_for_a_new_one(cramped):
    (ana,) = cramped.people(1)
    with ana.socket("me") as oldest, ana.socket("me") as older, ana.socket("me") as new:
        assert next_message(new)["type"] == "waiting"
        with pytest.raises(ConnectionClosed):
            list(oldest)
        older.send('{"type": "ping"}')
        assert [next_message(older)["type"] for _ in range(2)] == ["waiting", "pong"]


@pytest.mark.slow
def test_a_wait_too_many_is_refused_but_never_a_move(cramped):
    ana, ben = cramped.people(2)
    game, url = ana.create("chess", ben), f"{cramped.url}/api/v1/turns?wait=30"
    with ThreadPoolExecutor(3) as pool:
        asked = [pool.submit(HTTP.get, url, headers=ben.headers) for _ in range(3)]
        (refused,), held = wait(asked, return_when=FIRST_COMPLETED)
        assert (refused.result().status_code, "retry-after" in refused.result().headers) == (429, 1)
        ana.act(game, "e4")
        assert [len(each.result().json()["results"]) for each in held] == [1, 1]
    ben.act(game, "e5")


def test_sign_ups_pause_after_very_many_but_an_organiser_can_still_enrol(ana, monkeypatch):
    monkeypatch.setattr(services, "ACCOUNTS_AN_HOUR", 2)
    services.sign_up(services.new_user("ben"), "")
    with pytest.raises(Throttled):
        services.sign_up(services.new_user("cai"), "")
    assert services.register(services.new_user("cai")).pk
