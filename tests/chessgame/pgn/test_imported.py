"""After an import: its report, and finding and deleting its games."""

import pytest

from chessgame.pgn import deleting, importing, pages
from chessgame.pgn.dates import say_date
from chessgame.pgn.stored_file import MOST_GAMES
from club.games.models import Game
from club.jobs.models import Job

from .test_api import send

LATEST, DELETE = "chess/imports/latest", "chess/imports/delete"
FILE = """
[Event "Heron Open"] [Date "2026.04.11"] [White "Дубравин, Игнат"] [Black "Brack"] 1. e4 1-0
[Event "Heron Cup (A)"] [Date "1998.??.??"] [White "Quill"] [Black "<b>Fenn"] 1. d4 0-1
[Event "?"] [Date "????.??.??"] 1. c4 *
"""


def whites(caller, **query):
    return [game["white"] for game in caller.get("chess/imports", **query)["results"]]


def test_a_guessed_encoding_is_named(ana):
    report = send(ana, FILE.encode("cp1251"))
    assert report["games"][0]["white"] == "Дубравин, Игнат"
    assert report["encoding"] == "Windows-1251"
    assert report["encoding_guessed"]
    assert "read as Windows-1251, which is a guess" in ana.browser.get("/chess/import").text


def post_as(caller, encoding, data):
    path = f"/api/v1/chess/imports?encoding={encoding}"
    return caller.client.post(path, data, "application/x-chess-pgn").json()


def test_a_named_encoding_is_used(ana):
    report = post_as(ana, "cp866", FILE.encode("cp866"))
    assert report["games"][0]["white"] == "Дубравин, Игнат"
    assert not report["encoding_guessed"]


def test_an_unknown_encoding_is_refused_at_once(ana):
    assert "not a text encoding" in post_as(ana, "zip", b"1. e4 *")["fields"]["encoding"][0]
    assert ana.get(LATEST) == {"reading": False, "report": None}


def test_the_latest_report_is_kept_for_its_importer_alone(ana, ben):
    send(ana, "1. c4 *")
    answer = send(ana, "1. c4 *\n1. e4 -- *\n1. e5 *")
    added = [answer["games"][1]["id"]]
    assert ana.get(LATEST)["report"] == {**answer, "problem": None, "added": added, "deleted": []}
    assert ben.get(LATEST)["report"] is None


def test_a_report_says_why_nothing_came(ana):
    refusal = send(ana, b"%PDF-1.4", 400)
    assert ana.get(LATEST)["report"]["problem"] == refusal["detail"]


def test_an_import_that_has_not_ended_is_being_read(ana):
    importing.start_import(ana.user, b"1. e4 *")
    assert ana.get(LATEST) == {"reading": True, "report": None}


def test_the_page_says_when_a_list_is_cut(ana, monkeypatch):
    monkeypatch.setattr(pages, "MOST_LISTED", 2)
    send(ana, "1. e4 *\n" + "1. e5 *\n" * 3)
    page = ana.browser.get("/chess/import").text
    assert page.count("Only the first") == 1
    assert "Only the first 2 of 3 are listed." in page
    assert page.count("e5 is not legal") == 2


def test_a_report_links_to_no_deleted_game(ana):
    gone = send(ana, FILE)["games"][0]["id"]
    ana.post(DELETE, games=[gone])
    page = ana.browser.get("/chess/import").text
    assert gone not in page
    assert "1 has been deleted since." in page


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("", ["?", "Quill", "Дубравин, Игнат"]),
        ("heron", ["Quill", "Дубравин, Игнат"]),
        ("дубрав", ["Дубравин, Игнат"]),
        ("fenn HERON 1998", ["Quill"]),
        ("(a", ["Quill"]),
        (".*", []),
        ("white", []),
    ],
)
def test_a_search_finds_part_of_a_name_in_any_case(ana, ben, search, found):
    send(ana, FILE)
    assert whites(ana, search=search) == found
    assert whites(ben, search=search) == []


def test_the_next_page_outlasts_the_games_of_this_one(ana):
    send(ana, FILE)
    first = ana.get("chess/imports", limit=2)
    ana.post(DELETE, games=[game["id"] for game in first["results"]])
    [last] = ana.client.get(first["next"]).json()["results"]
    assert last["tags"]["Date"] == "2026.04.11"
    assert last["result"] == "1-0"


def test_the_list_shows_both_names_and_the_games_own_date(ana):
    send(ana, FILE)
    page = ana.browser.get("/history", {"imported": "true"}).text
    assert ">Дубравин, Игнат – Brack</a>" in page
    assert "1–0 · Heron Open · April 11, 2026" in page
    assert ">Quill – &lt;b&gt;Fenn</a>" in page
    assert "<b>" not in page
    assert ">Unfinished</span>" in page


@pytest.mark.parametrize(
    ("tag", "said"),
    [
        ("1998.??.??", "1998"),
        ("1998.03.??", "March 1998"),
        ("2026-4-1", "April 1, 2026"),
        ("????.??.??", ""),
        ("0000.00.00", ""),
        ("2026.02.31", "2026.02.31"),
        ("03/04/2026", "03/04/2026"),
    ],
)
def test_a_date_says_as_much_as_is_known(tag, said):
    assert say_date(tag) == said


@pytest.mark.parametrize(("choice", "left"), [({"search": "heron"}, ["?"]), ({"all": True}, [])])
def test_many_games_are_deleted_at_once(ana, ben, monkeypatch, choice, left):
    monkeypatch.setattr(deleting, "BATCH", 2)
    send(ana, FILE)
    send(ben, FILE)
    assert ana.post(DELETE, **choice) == {"deleted": 3 - len(left)}
    assert whites(ana) == left
    assert len(whites(ben)) == 3
    assert ana.post(DELETE, **choice) == {"deleted": 0}


def test_only_ones_own_imports_are_deleted(ana, ben):
    ids = [send(ben, "1. e4 *")["games"][0]["id"], ana.create("chess", ben)["id"]]
    assert ana.post(DELETE, games=ids) == {"deleted": 0}
    assert Game.objects.count() == 2


def test_ids_that_name_nothing_make_no_work(ana):
    own = send(ana, FILE)["games"][0]["id"]
    assert ana.post(DELETE, games=[]) == {"deleted": 0}
    ids = [own, own, *map(str, range(MOST_GAMES - 2))]
    assert ana.post(DELETE, games=ids) == {"deleted": 1}
    assert Job.objects.latest("pk").total == 1


@pytest.mark.parametrize(
    "choice", [{}, {"search": " "}, {"all": False}, {"games": [], "all": True}]
)
def test_an_unclear_choice_deletes_nothing(ana, choice):
    send(ana, FILE)
    assert ana.post(DELETE, 400, **choice)["code"] == "invalid"
    assert Game.objects.count() == 3
