import json
import random
import socket
import sqlite3
import sys
import time
from contextlib import closing
from http.client import HTTPResponse

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.callers import HTTP, RemoteCaller, next_message
from tests.support.server import Server

from .load import Load

pytestmark = pytest.mark.slow


def test_twenty_kills_under_load_lose_and_double_nothing(own_server):
    rng = random.Random(1)
    with Load([own_server], own_server.start().enrol("ana", "ben")) as load:
        for _ in range(20):
            time.sleep(rng.random() / 5)
            own_server.stop(kill=True)
            own_server.start()
            load.goes_on()
    load.check(own_server)


def test_a_thread_that_is_stuck_in_an_answer_does_not_prevent_stopping(own_server):
    stuck = "from club.server.lanes import PAGES; import time; PAGES.submit(time.sleep, 60)"
    own_server.program = [sys.executable, "-c", f"{stuck}; from config.cli import main; main()"]
    own_server.start().stop()
    assert own_server.process.returncode == 0


def test_a_second_process_on_sqlite_is_refused(own_server):
    refused = own_server.start().command("serve", "--port", "0")
    assert (refused.returncode, "SQLite takes one" in refused.stderr) == (1, True)


def test_a_database_that_cannot_be_written_is_a_503_and_no_false_success(own_server):
    ana, ben = own_server.start().enrol("ana", "ben")
    game, file = ana.create("chess", ben), own_server.folder / "data/parlour.sqlite3"
    with closing(sqlite3.connect(file, isolation_level=None)) as hog:
        hog.execute("BEGIN IMMEDIATE")
        url = f"{own_server.url}/api/v1/games/{game['id']}/actions"
        answer = HTTP.post(url, json={"action": "e4"}, headers=ana.headers, timeout=120)
        assert (answer.status_code, answer.json()["code"]) == (503, "unavailable")
        assert HTTP.get(f"{own_server.url}/healthz").status_code == 503
    assert ana.moves(game) == []
    assert ana.act(game, "e4")["move_count"] == 1


def test_a_backup_taken_during_play_moves_to_postgresql_and_back(own_server, node, tmp_path):
    first, second = tmp_path / "first.backup", tmp_path / "second.backup"
    with Load([own_server], own_server.start().enrol("ana", "ben")) as load:
        before = {game: dict(moves) for game, moves in dict(load.acknowledged).items()}
        assert own_server.command("backup", first).returncode == 0
    assert "exists already" in own_server.command("backup", first).stderr
    assert "has accounts already" in own_server.command("restore", first).stderr

    larger, smaller = node(), Server(tmp_path / "elsewhere")
    assert "not a Parlour backup" in smaller.command("restore", __file__).stderr
    for server, command in (
        (larger, ["restore", first]),
        (larger, ["backup", second]),
        (smaller, ["restore", second]),
    ):
        done = server.command(*command)
        assert done.returncode == 0, done.stderr
    for server in (larger.start(), smaller.start()):
        try:
            players = [RemoteCaller(server, p.name, p.token, None) for p in load.players]
            for game, moves in before.items():
                assert (
                    moves.items()
                    <= {m["number"]: m["action"] for m in players[0].moves({"id": game})}.items()
                )
            view = players[0].get("games", status="playing")["results"][0]
            mover = players[view["turn"]]
            mover.act(view, mover.view(view)["legal_actions"][0])
            assert server.command("verify").returncode == 0
        finally:
            server.stop()


def test_the_database_file_of_a_killed_server_restores_whole(own_server, tmp_path):
    ana, ben = own_server.start().enrol("ana", "ben")
    ana.act(ana.create("chess", ben), "e4")
    own_server.stop(kill=True)
    elsewhere = Server(tmp_path / "elsewhere")
    assert "nothing to back up" in elsewhere.command("backup", "empty").stderr
    assert elsewhere.command("restore", own_server.folder / "data/parlour.sqlite3").returncode == 0
    assert elsewhere.shell("print(Move.objects.get().action)") == "e2e4\n"


@pytest.mark.parametrize("framing", ["Content-Length: 5000000000", "Transfer-Encoding: chunked"])
def test_an_oversized_body_is_refused_before_it_has_arrived(server, framing):
    with socket.create_connection(("127.0.0.1", server.port), 20) as client:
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
    with socket.create_connection(("127.0.0.1", server.port), 20) as client:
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

    with socket.create_connection(("127.0.0.1", server.port), 20) as client:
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


def test_the_deployment_check_is_clean_with_an_https_address(tmp_path):
    server = Server(tmp_path, PARLOUR_URL="https://club.example")
    checked = server.command("check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr
