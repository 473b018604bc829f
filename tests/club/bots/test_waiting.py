import socket
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPResponse

import psutil
import pytest

from tests.support.server import wait_until


@pytest.fixture
def meanwhile():
    """Starts a call, and checks that it is still waiting a moment later."""
    with ThreadPoolExecutor() as pool:

        def start(function, *args, **kwargs):
            call = pool.submit(function, *args, **kwargs)
            with pytest.raises(TimeoutError):
                call.result(0.4)
            return call

        yield start


def test_turns_waits_for_a_turn_and_wakes_for_an_invitation_only_if_asked(server, meanwhile):
    ana, ben = server.people(2)
    turns = meanwhile(ben.get, "turns", wait=30)
    either = meanwhile(ben.get, "turns", wait=30, invitations="true")
    game = ana.post("games", 201, game="chess", seats=[ana.name, ben.name])
    assert either.result(20) == {"results": [], "invitations": [ben.view(game)]}
    ben.do(game, "join")
    ana.act(game, "e4")
    assert turns.result(20) == {"results": [ben.view(game)]}


def test_a_view_waits_for_a_later_version(server, meanwhile):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    path = f"games/{game['id']}"
    later = meanwhile(ben.get, path, after=game["version"], wait=999)
    ana.act(game, "e4")
    assert later.result(20) == ben.view(game) == ben.get(path, after=game["version"], wait=30)


def test_when_time_runs_out_the_answer_is_the_usual_one(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    assert ben.get("turns", wait=0.2) == {"results": []}
    assert ana.get(f"games/{game['id']}", after=game["version"], wait=0.2) == game


def test_errors_do_not_wait(server):
    (ana,) = server.people(1)
    for wait in ("-1", "soon", "nan"):
        assert ana.get("turns", 400, wait=wait)["fields"].keys() == {"wait"}
    for game_id in ("unknown1", "é" * 8, "x" * 200):
        assert ana.get(f"games/{game_id}", 404, after=0, wait=30)["code"] == "not_found"


@pytest.mark.slow
def test_a_thousand_waiting_bots_hold_no_threads_and_all_wake(own_server):
    ana, ben = own_server.start().enrol("ana", "ben")
    game = ana.create("chess", ben)
    process = psutil.Process(own_server.process.pid)
    threads = process.num_threads()
    request = (
        "GET /api/v1/turns?wait=30 HTTP/1.1\r\nHost: localhost\r\n"
        f"Authorization: Bearer {ben.token}\r\n\r\n"
    )
    bots = [socket.create_connection(("127.0.0.1", own_server.port), 40) for _ in range(1000)]
    for bot in bots:
        bot.sendall(request.encode())
    wait_until(lambda: process.num_fds() > 1000)
    # Polls are answered in turn, so by now all the others are waiting.
    ben.get("turns", wait=0.01)
    assert process.num_threads() <= threads + 5
    ana.act(game, "e4")
    for bot in bots:
        with bot, HTTPResponse(bot) as answer:
            answer.begin()
            assert game["id"].encode() in answer.read()
