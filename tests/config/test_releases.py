"""Data that a release stored opens whole, and its games go on.

Each release that changes a format adds two files to `releases/`: the SQL dump of a small club, and
what the API then told ana, with her token and from 0.2 cai's slip. Neither is ever edited.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from tests.support.callers import RemoteCaller
from tests.support.server import Server, wait_until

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


@pytest.mark.slow
@pytest.mark.parametrize("upgraded", DUMPS[1:], ids=lambda dump: dump.stem, indirect=True)
def test_a_slip_that_a_release_printed_still_logs_in(upgraded):
    server, then = upgraded
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        token = browser.get("/slip/").cookies["csrftoken"]
        browser.post("/slip/", data={"code": then["slip"], "csrfmiddlewaretoken": token})
        assert browser.get("/api/v1/me").json()["name"] == "cai"


# What the first release could also have held: a review and a computer at work, and a no-show.
MORE_IN_0_1 = """
UPDATE chessgame_review SET positions = '[]', due_at = '2999-01-01';
UPDATE games_game SET think_at = '2999-01-01' WHERE id = 'DdTfcJc0';
UPDATE games_game SET status = 'aborted', reason = 'no_first_turn', turn = NULL, deadline = NULL,
    ended_at = created_at, log_length = 1 WHERE id = 'NamIkk0v';
INSERT INTO games_move VALUES (999, 1, 'abort', 9, 0, 0, 'no_first_turn', '{}', '{}', NULL,
    'clock', '2026-12-25', 'NamIkk0v');
"""


@pytest.mark.own_database
@pytest.mark.slow
def test_what_the_first_release_kept_elsewhere_is_carried_over(own_server):
    old = own_server.folder / "data/parlour.sqlite3"
    old.parent.mkdir()
    with closing(sqlite3.connect(old)) as database:
        database.executescript(DUMPS[0].read_text("utf-8") + MORE_IN_0_1)
        assert own_server.command("migrate").returncode == 0
        jobs, no_shows, reserved = (
            sorted(database.execute(query))
            for query in (
                "SELECT kind, key FROM jobs_job WHERE due_at < '2999-01-01'",
                "SELECT id, no_show, ended_by FROM games_game WHERE no_show IS NOT NULL",
                "SELECT game_id, user_id FROM games_seat WHERE reserved",
            )
        )
    assert jobs == [
        ("count-games", ""),
        ("find-mistakes", ""),
        ("review", "LUCWPFXj"),
        ("think", "DdTfcJc0"),
        ("tournament", "IepBTQmN"),
    ]
    assert no_shows == [("NamIkk0v", 0, 0)]
    assert reserved == [("ENIp7d0r", 3)]


A_RATED_NO_SHOW_IN_0_1 = """
UPDATE games_game SET reason = 'adjudication' WHERE id = 'LUCWPFXj';
INSERT INTO games_move VALUES (999, 9, 'abort', 9, 0, 0, 'no_first_turn', '{}', '{}', NULL,
    'clock', '2026-12-25', 'LUCWPFXj');
"""


@pytest.mark.slow
@pytest.mark.own_database
def test_a_no_show_that_the_first_release_rated_stops_counting(own_server):
    old = own_server.folder / "data/parlour.sqlite3"
    old.parent.mkdir()
    with closing(sqlite3.connect(old)) as database:
        database.executescript(DUMPS[0].read_text("utf-8") + A_RATED_NO_SHOW_IN_0_1)
        own_server.start()
        rated = "SELECT DISTINCT ladder_id FROM ratings_rating WHERE games > 0"
        wait_until(lambda: database.execute(rated).fetchall() == [("crazy-eights",)])


# Two Swisses of ana, ben and a computer, with the same two rounds. One has a third to play.
SWISSES_IN_0_1 = """
INSERT INTO tournaments_tournament
    (id, name, kind, options, clock, rated, format, games_per_pairing, rounds, round, open,
     one_bot_per_owner, games_at_once, status, stuck, due_at, created_at, organiser_id)
VALUES
    ('Finished', 'Cup', 'chess', '{"rules": "standard"}', '{"days": 1}', 0, 'swiss', 1, 2, 2, 0,
     0, 1, 'finished', 0, NULL, '2026-12-25', 1),
    ('Underway', 'Cup', 'chess', '{"rules": "standard"}', '{"days": 1}', 0, 'swiss', 1, 3, 2, 0,
     0, 1, 'playing', 0, '2026-12-25', '2026-12-25', 1);
INSERT INTO tournaments_entrant VALUES
    (11, NULL, 0, 0, 2, 'Finished'), (12, NULL, 0, 0, 3, 'Finished'),
    (13, 1, 0, 0, NULL, 'Finished'),
    (21, NULL, 0, 0, 2, 'Underway'), (22, NULL, 0, 0, 3, 'Underway'),
    (23, 1, 0, 0, NULL, 'Underway');
INSERT INTO tournaments_pairing VALUES
    (11, 1, 0, 'drawn', 13, NULL, 11, 'Finished'), (12, 1, 0, 'bye', 12, NULL, NULL, 'Finished'),
    (13, 2, 0, 'second', 13, NULL, 12, 'Finished'), (14, 2, 0, 'bye', 11, NULL, NULL, 'Finished'),
    (21, 1, 0, 'drawn', 23, NULL, 21, 'Underway'), (22, 1, 0, 'bye', 22, NULL, NULL, 'Underway'),
    (23, 2, 0, 'second', 23, NULL, 22, 'Underway'), (24, 2, 0, 'bye', 21, NULL, NULL, 'Underway');
"""


@pytest.mark.own_database
@pytest.mark.slow
def test_the_first_releases_swisses_keep_their_standings_and_play_to_their_end(own_server):
    old = own_server.folder / "data/parlour.sqlite3"
    old.parent.mkdir()
    with closing(sqlite3.connect(old)) as database:
        database.executescript(DUMPS[0].read_text("utf-8") + SWISSES_IN_0_1)
    token = json.loads(DUMPS[0].with_suffix(".json").read_text("utf-8"))["token"]
    ana = RemoteCaller(own_server.start(), "ana", token, None)

    def table(cup):
        rows = ana.get(f"tournaments/{cup}")["standings"]
        return [(row["name"], row["points"], row["buchholz"]) for row in rows]

    # By FIDE's rules, each bye would add 1.
    assert table("Finished") == [("ben", 2, 0.5), ("ana", 1.5, 0.5), ("computer:1", 0.5, 3.5)]
    (game,) = wait_until(lambda: ana.get("games", tournament="Underway")["results"], timeout=120)
    ana.do(game, "resign")
    wait_until(lambda: ana.get("tournaments/Underway")["status"] == "finished")
    assert table("Underway") == [("ben", 3, 3), ("ana", 1.5, 4.5), ("computer:1", 1.5, 4.5)]
