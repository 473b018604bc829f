"""Data that a release stored opens whole, and its games go on.

Each release that changes a format adds two files to `releases/`: the SQL dump of a small club, and
what the API then told ana. Neither is ever edited.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.callers import RemoteCaller
from tests.support.server import Server

DUMPS = sorted(Path(__file__).with_name("releases").glob("*.sql"))


def as_far_as(then, now):
    """Today's answer, without the fields that have been added since."""
    if isinstance(then, dict):
        return {name: as_far_as(value, now[name]) for name, value in then.items()}
    if isinstance(then, list):
        return [as_far_as(old, new) for old, new in zip(then, now, strict=True)]
    return now


@pytest.fixture(params=DUMPS, ids=lambda dump: dump.stem)
def upgraded(request, tmp_path):
    server, old = Server(tmp_path), tmp_path / "data/parlour.sqlite3"
    old.parent.mkdir()
    with closing(sqlite3.connect(old)) as database:
        database.executescript(request.param.read_text("utf-8"))
    if "DATABASE_URL" in server.environment:
        assert server.command("restore", old).returncode == 0
    yield server.start(), json.loads(request.param.with_suffix(".json").read_text("utf-8"))
    server.stop()


def test_a_club_opens_whole_and_plays_on(upgraded):
    server, then = upgraded
    ana = RemoteCaller(server, "ana", then["token"], None)
    ben = RemoteCaller(server, "ben", server.command("token", "ben").stdout.strip(), None)
    for path, answer in then["answers"].items():
        assert as_far_as(answer, ana.get(path)) == answer
    turns = [(player, view) for player in (ana, ben) for view in player.get("turns")["results"]]
    assert {view["game"] for _, view in turns} == {"chess", "crazy-eights"}
    for player, view in turns:
        assert player.act(view, view["legal_actions"][0])["move_count"] == view["move_count"] + 1
    assert server.command("verify").returncode == 0
