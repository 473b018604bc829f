"""A first start or an upgrade that is killed recovers by itself."""

import sqlite3
import sys
from contextlib import closing

import pytest

from tests.support.server import ROOT, Server

from .test_releases import DUMPS

pytestmark = pytest.mark.slow

# The worst moment: a migration has made its changes, and is about to be noted.
KILLED_AT = """
import os, sys
sys.path.insert(0, {root!r})
from django.db.migrations.recorder import MigrationRecorder
record = MigrationRecorder.record_applied
def die_or_record(recorder, *migration):
    os._exit(9) if migration == {migration!r} else record(recorder, *migration)
MigrationRecorder.record_applied = die_or_record
from config.cli import main
main()
"""


def kill_at(server, *migration):
    server.program = [sys.executable, "-c", KILLED_AT.format(root=str(ROOT), migration=migration)]
    assert server.command("serve", "--port", "0").returncode == 9
    server.program = Server.program


def plays(server):
    ana, ben = server.start().enrol("anna", "benno")
    return ana.act(ana.create("chess", ben), "e4")["move_count"] == 1


@pytest.mark.parametrize("migration", [("games", "0001_initial"), ("games", "0005_jobs")])
def test_a_first_start(own_server, migration):
    kill_at(own_server, *migration)
    assert plays(own_server)


@pytest.mark.own_database
@pytest.mark.parametrize("migration", [("games", "0003_conduct"), ("chessgame", "0004_jobs")])
def test_an_upgrade_leaves_the_old_data_as_it_was(own_server, migration):
    file = own_server.folder / "data/parlour.sqlite3"
    file.parent.mkdir()
    with closing(sqlite3.connect(file)) as database:
        database.executescript(DUMPS[0].read_text("utf-8"))
        before = list(database.iterdump())
    kill_at(own_server, *migration)
    with closing(sqlite3.connect(file)) as database:
        assert list(database.iterdump()) == before
    assert plays(own_server)
    assert own_server.command("verify").returncode == 0


def test_a_folder_that_the_first_release_left_half_made(own_server):
    for arguments in (["accounts", "0001"], ["accounts", "zero", "--fake"]):
        assert own_server.command("migrate", *arguments).returncode == 0
    (own_server.folder / "data/secret-key").write_text("")
    assert plays(own_server)
