"""Clients and answers that misbehave, against a real server."""

import json
import resource
import socket
import sys
import time
from contextlib import ExitStack
from http.client import HTTPResponse
from pathlib import Path

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.callers import HTTP, next_message
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.slow

ODD_SERVER = [sys.executable, Path(__file__).with_name("odd_server.py")]
PING = b"\x89"


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("odd"))
    server.program = ODD_SERVER
    yield server.start()
    server.stop()


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), 20)


def start_download(server):
    client = connect(server)
    client.sendall(b"GET /endless HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert b" 200 " in client.recv(100)
    return client


def test_downloads_that_are_cancelled_give_their_threads_back(odd):
    # More of them than there are threads for pages.
    for _ in range(5):
        start_download(odd).close()
    assert HTTP.get(f"{odd.url}/login").status_code == 200


def test_downloads_that_are_never_read_are_cut_off_and_take_little_memory(odd):
    memory = psutil.Process(odd.process.pid).memory_info
    before = memory().rss
    with ExitStack() as stack:
        for _ in range(5):
            stack.enter_context(start_download(odd))
        assert HTTP.get(f"{odd.url}/login").status_code == 200
        assert memory().rss - before < 50_000_000


def test_an_answer_that_fails_half_way_is_cut_off_each_time(odd):
    for _ in range(2):
        with pytest.raises((httpx.ReadError, httpx.RemoteProtocolError)):
            HTTP.get(f"{odd.url}/broken")
    assert odd.output.count("ValueError: half way") == 2


def test_a_silent_socket_is_pinged(odd):
    (ana,) = odd.people(1)
    with connect(odd) as client:
        client.sendall(handshake(ana))
        wait_until(lambda: PING in client.recv(1000))


def test_the_server_stops_by_itself_while_an_answer_is_being_sent(own_server):
    own_server.program = ODD_SERVER
    (ana,) = own_server.start().enrol("ana")
    greeting = own_server.output
    with start_download(own_server), ana.socket("me"):
        own_server.stop()
    assert (own_server.process.returncode, own_server.output) == (0, greeting)


def test_more_can_connect_than_the_usual_limit_on_open_files_allows(own_server):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    cramp = f"import resource as r; r.setrlimit(r.RLIMIT_NOFILE, (100, {most}))"
    own_server.program = [sys.executable, "-c", f"{cramp}; from config.cli import main; main()"]
    own_server.start()
    with ExitStack() as stack:
        for _ in range(150):
            stack.enter_context(connect(own_server))
        assert HTTP.get(f"{own_server.url}/healthz").status_code == 200


@pytest.mark.parametrize("framing", ["Content-Length: 5000000000", "Transfer-Encoding: chunked"])
def test_an_oversized_body_is_refused_before_it_has_arrived(server, framing):
    with connect(server) as client:
        client.sendall(
            f"POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n\r\n".encode()
        )
        client.sendall(b"7fffffff\r\n" + b" " * 1_200_000 if "chunked" in framing else b"")
        answer = HTTPResponse(client)
        answer.begin()
        assert (answer.status, json.load(answer)["code"]) == (413, "too_large")


def handshake(person):
    return (
        "GET /ws/me HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n"
        f"Authorization: Bearer {person.token}\r\n\r\n"
    ).encode()


def test_a_push_to_a_socket_that_is_closing_is_dropped(server):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    with connect(server) as client:
        client.sendall(handshake(ben))
        assert b" 101 " in client.recv(100)
        # The head of too large a message: the server says goodbye, and waits for an answer.
        client.sendall(b"\x81\xfe\xff\xff" + bytes(4))
        ana.act(game, "e4")
        # Daphne reports failures once a second.
        time.sleep(2)
    assert "Traceback" not in server.output


def test_a_client_that_never_reads_is_cut_off(server):
    (ana,) = server.people(1)
    # Each answer repeats the ref, escaped to three times its size.
    ping = json.dumps({"type": "ping", "ref": "é" * 8000}, ensure_ascii=False).encode()
    frame = b"\x81\xfe" + len(ping).to_bytes(2) + bytes(4) + ping

    def keep_asking(client):
        # Too few to count as a flood.
        for _ in range(450):
            client.sendall(frame)
            time.sleep(0.005)

    with connect(server) as client:
        client.sendall(handshake(ana))
        assert b" 101 " in client.recv(100)
        with pytest.raises(ConnectionError):
            keep_asking(client)
    assert ana.get("me")["name"] == ana.name


def test_the_limit_on_a_message_binds_the_client_alone(server):
    (ana,) = server.people(1)
    with ana.socket("me") as mine:
        next_message(mine)
        mine.send(json.dumps({"type": "ping", "ref": "é" * 8000}, ensure_ascii=False))
        assert len(mine.recv(10)) > 48_000
        mine.send(" " * 17_000)
        with pytest.raises(ConnectionClosed, match="1009"):
            mine.recv(10)


def test_a_flood_closes_a_socket(server):
    (ana,) = server.people(1)
    with ana.socket("lobby") as flooded:
        next_message(flooded)
        for _ in range(501):
            flooded.send('{"type": "ping"}')
        with pytest.raises(ConnectionClosed, match="4429"):
            list(flooded)
