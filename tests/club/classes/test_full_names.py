"""Who reads full names, and what that costs the others."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from club.accounts.models import User
from club.games.pages.feeds import Online, Tables
from club.live.feeds.feed import Viewer

from .conftest import FULL_NAMES


@pytest.fixture
def paths(seven, eight, ana, ben, cai, arrive):
    """Each names ana and cai."""
    arrive(ana, ben, cai)
    over = cai.do(ana.create("chess", cai, rated=True), "resign")
    playing = ana.create("crazy-eights", cai)
    games = [f"/games/{game['id']}" for game in (over, playing)]
    return ["/", "/new/chess", "/ratings", "/players/ana", "/history?player=ana", *games]


def read_in(text):
    return {name for name, full_name in FULL_NAMES.items() if full_name in text} - {"ben"}


def test_each_reads_those_in_their_sight_and_no_others(paths, organiser, lee, ray, ben):
    sights = [(organiser, {"ana", "cai"}), (lee, {"ana"}), (ray, {"cai"}), (ben, set())]
    for reader, seen in sights:
        found = {path: read_in(reader.browser.get(path).text) for path in paths}
        assert found == dict.fromkeys(paths, seen), reader.name


def test_the_api_gives_them_only_with_a_player(paths, lee, ray, ben):
    assert lee.get("players/ana")["full_name"] == "Anastasia Petrova"
    for reader in (ray, ben):
        assert "full_name" not in reader.get("players/ana")
    answers = [ben.get("lobby"), ben.get("games"), ben.get("leaderboard", game="chess")]
    assert read_in(json.dumps(answers)) == set()


def test_a_teachers_own_games_name_their_pupil(seven, lee, ana):
    lee.create("chess", ana)
    assert read_in(lee.browser.get("/").context["live"]["mine"].html) == {"ana"}


def test_pupils_share_their_frames_after_a_teacher_has_read_the_feed(
    paths, lee, ana, ben, django_assert_num_queries
):
    for feed in (Tables(""), Online("")):
        with django_assert_num_queries(0):
            teachers, first, second = (list(feed.regions(Viewer(p.user))) for p in (lee, ana, ben))
        assert read_in(repr([region.rows for region in teachers])) == {"ana"}
        assert read_in(repr([region.rows for region in first])) == set()
        assert first == second


def test_a_pupils_page_asks_about_classes_only_for_their_account_and_their_menu(paths, ben):
    browser = ben.browser
    for path in paths[1:]:
        with CaptureQueriesContext(connection) as queries:
            browser.get(path)
        assert sum("classes_schoolclass" in query["sql"] for query in queries) <= 2, path


def test_a_full_name_stays_text(paths, lee, seven):
    User.objects.filter(username="ana").update(full_name="</script><i>")
    for path in (*paths, f"/{seven}", f"/{seven}/manage", f"/{seven}/wall"):
        assert "<i>" not in lee.browser.get(path).text, path
