import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from chessgame.puzzles.models import Puzzle, Solver
from club.accounts.models import Club

from .positions import FORK, attempt, id_of


@pytest.mark.parametrize("rating", [700, 1000, 1300])
def test_the_next_puzzle_suits_the_solver(ana, rating):
    Solver.objects.create(user=ana.user, rating=rating)
    for _ in range(10):
        assert rating - 330 < ana.get("chess/puzzles/next")["rating"] < rating + 130


def test_a_theme_can_be_chosen(ana):
    assert "skewer" in ana.get("chess/puzzles/next", theme="skewer")["themes"]


def test_a_puzzle_comes_again_only_when_its_theme_has_no_other(ana, shared):
    tried, fresh = (shared(FORK, themes="deflection") for _ in range(2))
    attempt(ana, tried, "h2h3")
    picks = {ana.get("chess/puzzles/next", theme="deflection")["id"] for _ in range(10)}
    assert picks == {id_of(fresh)}
    assert ana.get("chess/puzzles/next", theme="deflection", after=id_of(fresh))["id"] == id_of(
        tried
    )


def test_a_theme_with_no_puzzles_says_so(ana):
    assert "no puzzles" in ana.get("chess/puzzles/next", 404, theme="deflection")["detail"]


def test_the_puzzle_of_the_day_is_the_clubs_and_changes_daily(ana, ben, shared, travel):
    today = ana.get("chess/puzzles/daily")["id"]
    shared(FORK)
    ana.post(f"chess/puzzles/{today}/give-up")
    assert ben.get("chess/puzzles/daily")["id"] == today
    travel(days=1)
    assert ben.get("chess/puzzles/daily")["id"] != today


def test_its_day_is_the_clubs(ana):
    found = set()
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        Club.objects.update_or_create(pk=1, defaults={"time_zone": zone})
        found.add(ana.get("chess/puzzles/daily")["id"])
    assert len(found) == 2


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plans")
@pytest.mark.parametrize(
    "path",
    [
        *("/chess/puzzles", "/chess/puzzles/next", "/chess/puzzles/next?theme=pin"),
        *("/chess/puzzles/all", "/chess/puzzles/all?theme=pin", "/chess/puzzles/progress"),
    ],
)
def test_no_page_scans_or_sorts_the_puzzles(ana, path):
    browser = ana.browser
    with CaptureQueriesContext(connection) as queries:
        browser.get(path, follow=True)
    selects = [query["sql"] for query in queries if "puzzles_" in query["sql"]]
    assert selects
    for sql in selects:
        plan = " / ".join(
            row[3] for row in connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}")
        )
        assert f"SCAN {Puzzle._meta.db_table}" not in plan
        assert "SCAN puzzles_tag" not in plan
        assert not ("'imported'" in sql and "TEMP B-TREE" in plan), sql
