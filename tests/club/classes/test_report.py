"""Each pupil's results."""

import csv
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from club.accounts.models import User
from club.games.models import Game


def records(lee, seven, **period):
    lines = lee.get(f"{seven}/report", **period)["results"]
    return {(line["name"], each.pop("game")): each for line in lines for each in line["records"]}


@pytest.fixture
def played(seven, ana, ben, cai, organiser):
    """At chess ana wins a rated game and draws another. At cards she loses to an outsider."""
    won = ben.do(ana.create("chess", ben, rated=True), "resign")
    organiser.do(ana.create("chess", ben), "ruling", winners=[], reason="Time is up")
    ana.do(ana.create("crazy-eights", cai), "resign")
    ana.do(ana.create("chess", ben), "abort")
    ana.create("chess", ben)
    return won


def test_finished_games_count_for_each_kind(lee, seven, played):
    found = records(lee, seven)
    gained, lost = (rating["change"] for rating in played["ratings"])
    score = {"games": 2, "wins": 1, "draws": 1, "losses": 0}
    assert found["ana", "chess"] == {**score, "rating_change": gained}
    assert found["ben", "chess"]["rating_change"] == lost
    assert found["ana", "crazy-eights"]["losses"] == 1
    assert found["ana", "crazy-eights"]["rating_change"] is None
    assert found["ben", "crazy-eights"]["games"] == 0


@pytest.mark.parametrize(
    ("period", "wins"),
    [
        ({"since": "2020-03-02", "until": "2020-03-02"}, 1),
        ({"since": "2020-03-03"}, 0),
        ({"until": "2020-03-01"}, 0),
        ({"since": "0001-01-01", "until": "9999-12-31"}, 1),
    ],
)
def test_a_period_includes_both_its_days(lee, seven, played, period, wins):
    Game.objects.filter(pk=played["id"]).update(ended_at=datetime(2020, 3, 2, 23, 59, tzinfo=UTC))
    assert records(lee, seven, **period)["ana", "chess"]["wins"] == wins


def test_a_bad_period_is_explained(lee, seven):
    page = lee.browser.get(f"/{seven}?since=2020-03-02&until=2020-03-01")
    assert "The last day is before the first." in page.text
    assert lee.browser.get(f"/{seven}/report.csv?since=soon").status_code == 400


def test_the_csv_follows_the_period_and_keeps_names_as_text(lee, seven, played):
    User.objects.filter(username="ben").update(full_name="=1+1")

    def rows(query):
        text = lee.browser.get(f"/{seven}/report.csv{query}").getvalue().decode("utf-8-sig")
        return {row["name"]: row for row in csv.DictReader(text.splitlines())}

    ben = rows("?since=&until=")["ben"]
    assert ben["full_name"] == "'=1+1"
    assert int(ben["chess_rating_change"]) == played["ratings"][1]["change"]
    assert rows("?until=2020-01-01")["ben"]["chess_games"] == "0"


def test_an_archived_report_stays_as_it_was(lee, seven, played, ana, ben):
    before = records(lee, seven)
    lee.post(f"{seven}/archive")
    ben.do(ana.create("chess", ben), "resign")
    assert records(lee, seven) == before
    assert "Download CSV" in lee.browser.get(f"/{seven}").text


@pytest.mark.parametrize("page", ["", "/manage", "/wall", "/report.csv"])
def test_a_page_costs_the_same_queries_for_any_class(
    lee, seven, organiser, account, arrive, ana, ben, page
):
    def queries():
        lee.post(f"{seven}/pair", 201, game="chess")
        browser = lee.browser
        with CaptureQueriesContext(connection) as made:
            browser.get(f"/{seven}{page}")
        return len(made)

    arrive(ana, ben)
    few = queries()
    more = [account(f"pupil{number}") for number in range(9)]
    organiser.post(f"{seven}/pupils", pupils=[each.name for each in more])
    more[0].do(more[0].create("chess", more[1], rated=True), "resign")
    arrive(*more)
    assert queries() == few
