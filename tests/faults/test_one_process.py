import random
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from tests.support.callers import HTTP, RemoteCaller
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


def test_long_work_does_not_prevent_stopping(own_server):
    stuck = "import concurrent.futures as c, time; c.ThreadPoolExecutor().submit(time.sleep, 60)"
    own_server.program = [sys.executable, "-c", f"{stuck}; from config.cli import main; main()"]
    own_server.start().stop()
    assert own_server.process.returncode == 0


@pytest.mark.own_database
def test_a_second_process_on_sqlite_is_refused(own_server):
    refused = own_server.start().command("serve", "--port", "0")
    assert (refused.returncode, "SQLite takes one" in refused.stderr) == (1, True)


@pytest.mark.own_database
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


@pytest.mark.own_database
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


@pytest.mark.own_database
def test_the_database_file_of_a_killed_server_restores_whole(own_server, tmp_path):
    ana, ben = own_server.start().enrol("ana", "ben")
    ana.act(ana.create("chess", ben), "e4")
    own_server.stop(kill=True)
    elsewhere = Server(tmp_path / "elsewhere")
    assert "nothing to back up" in elsewhere.command("backup", "empty").stderr
    assert elsewhere.command("restore", own_server.folder / "data/parlour.sqlite3").returncode == 0
    assert elsewhere.shell("print(Move.objects.get().action)") == "e2e4\n"


def test_the_deployment_check_is_clean_with_an_https_address(tmp_path):
    server = Server(tmp_path, PARLOUR_URL="https://club.example")
    checked = server.command("check", "--deploy", "--fail-level", "WARNING")
    assert checked.returncode == 0, checked.stderr
