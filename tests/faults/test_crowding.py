"""More connections than Windows' `select()` takes."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

import psutil
import pytest

from club.server.crowding import MOST_CONNECTIONS, MOST_SOCKETS
from tests.support.callers import HTTP, next_message
from tests.support.server import wait_until

from .test_connections import connect, handshake

pytestmark = pytest.mark.slow

REQUEST = b"GET /static/nothing HTTP/1.1\r\nHost: localhost\r\n\r\n"


@pytest.fixture
def windows(own_server):
    own_server.program = [sys.executable, Path(__file__).with_name("windows_server.py")]
    yield own_server.start()
    own_server.stop()
    assert own_server.process.returncode == 0
    assert "Traceback" not in own_server.output


@pytest.fixture
def kept():
    """Keeps a connection open until the test ends."""
    with ExitStack() as stack:
        yield lambda connection: stack.enter_context(closing(connection))


def accepted(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return sum(each.laddr.port == server.port and bool(each.raddr) for each in connections)


def status_of(client):
    answer = HTTPResponse(client)
    answer.begin()
    return answer.status


def test_idle_connections_make_way_and_those_in_use_stay(windows, kept):
    ana, ben = windows.enrol("ana", "ben")
    game = ana.create("chess", ben)
    with ben.socket(f"games/{game['id']}") as his, ThreadPoolExecutor(1) as pool:
        next_message(his)
        poll = kept(HTTPConnection("127.0.0.1", windows.port, timeout=60))
        poll.request("GET", "/api/v1/turns?wait=30", headers=ben.headers)
        waiting = pool.submit(poll.getresponse)
        statuses = []
        for _ in range(700):
            browser = kept(HTTPConnection("127.0.0.1", windows.port, timeout=20))
            browser.request("GET", "/static/nothing")
            statuses.append(browser.getresponse().status)
        assert statuses == [404] * 700
        assert accepted(windows) <= MOST_CONNECTIONS
        ana.act(game, "e4")
        assert next_message(his)["game"]["move_count"] == 1
        assert waiting.result().status == 200


def test_a_used_connection_makes_way_before_one_that_has_yet_to_ask(windows, kept):
    slow = kept(connect(windows))
    for _ in range(MOST_CONNECTIONS):
        client = kept(connect(windows))
        client.sendall(REQUEST)
        assert status_of(client) == 404
    slow.sendall(REQUEST)
    assert status_of(slow) == 404


def test_when_all_are_in_use_a_newcomer_waits_for_a_place(windows, kept):
    clients = []
    for _ in range(600):
        clients.append(kept(connect(windows)))
        clients[-1].sendall(REQUEST.removesuffix(b"\r\n"))
    wait_until(lambda: accepted(windows) == MOST_CONNECTIONS)
    for client in clients:
        client.sendall(b"\r\n")
    assert [status_of(client) for client in clients] == [404] * 600


def test_sockets_leave_room_for_requests_and_the_log_says_why(windows, kept):
    people = windows.people(50)

    def open_socket(person):
        client = kept(connect(windows))
        client.sendall(handshake(person))
        return client, status_of(client)

    opened = [open_socket(people[number % 50]) for number in range(MOST_SOCKETS + 2)]
    assert [status for _, status in opened] == [101] * MOST_SOCKETS + [503] * 2
    assert HTTP.get(f"{windows.url}/login").status_code == 200
    assert windows.output.count("on Windows, Parlour holds 400 sockets") == 1
    opened[0][0].close()
    wait_until(lambda: open_socket(people[0])[1] == 101)
