import csv
from importlib import resources

import pytest

from chessgame import openings
from tests.support.callers import next_message, play_moves

STANDARD = {"rules": "standard"}
NAJDORF = "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6"


@pytest.mark.parametrize(
    ("moves", "name"),
    [
        (NAJDORF, "B90 Sicilian Defense: Najdorf Variation"),
        ("Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "B90 Sicilian Defense: Najdorf Variation"),
        ("e4 e5 Nf3 Nc6 Bb5 h5 h4 Rh6", "C60 Ruy Lopez"),
        ("", "None"),
    ],
    ids=["main line", "transposed", "left behind", "no move"],
)
def test_a_game_is_named_for_its_last_named_position(moves, name):
    assert str(openings.opening_of(STANDARD, moves.split())) == name


def test_the_classroom_rules_have_no_openings():
    assert openings.opening_of({"rules": "classroom"}, ["e4", "c5"]) is None


@pytest.mark.slow
def test_our_engine_reaches_every_named_position_of_the_catalogue():
    table = resources.files("ocn") / "data" / "ocn-1.positions.tsv"
    rows = csv.DictReader(table.read_text("utf-8").splitlines(), delimiter="\t")
    named = [row for row in rows if row["fen_key"] in openings.catalogue()]
    missed = [
        row["ocn1"]
        for row in named
        if len(row["moves_uci"].split())
        not in openings.openings_along(STANDARD, row["moves_uci"].split())
    ]
    assert len(named) > 3000
    assert missed == []


def test_a_game_has_its_opening_on_its_page_in_history_in_pgn_and_in_the_api(ana, ben):
    game = play_moves(ana.create("chess", ben), [ana, ben], NAJDORF)
    name = "Sicilian Defense: Najdorf Variation"
    assert f"B90 {name}" in ana.browser.get(f"/games/{game['id']}").text
    assert f"B90 {name}" in ana.browser.get("/history").text
    pgn = ana.client.get(f"/api/v1/games/{game['id']}/pgn").getvalue().decode()
    assert f'[ECO "B90"]\n[Opening "{name}"]' in pgn
    assert ana.get(f"games/{game['id']}/opening") == {"opening": {"eco": "B90", "name": name}}
    exported = ana.client.get(f"/game/export/{game['id']}?opening=true", HTTP_ACCEPT="text/json")
    assert exported.json()["opening"] == {"eco": "B90", "name": name, "ply": 10}


def test_a_move_that_was_taken_back_names_nothing(ana, ben):
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 c5")
    offer = ben.do(game, "offers", type="takeback")["offers"][0]
    ana.do(game, f"offers/{offer['id']}/accept")
    assert ana.get(f"games/{game['id']}/opening")["opening"]["eco"] == "B00"
    ben.act(game, "e6")
    assert ana.get(f"games/{game['id']}/opening")["opening"]["name"] == "French Defense"


@pytest.mark.parametrize(
    ("tags", "exported"),
    [
        ("", '[ECO "B20"]\n[Opening "Sicilian Defense"]\n\n'),
        ('[ECO "B21"]\n', '[ECO "B21"]\n\n'),
        ('[Opening "Sizilianisch"]\n', '[Opening "Sizilianisch"]\n\n'),
    ],
)
def test_an_import_keeps_what_its_file_said_of_the_opening(ana, tags, exported):
    ana.client.post("/api/v1/chess/imports", f"{tags}1. e4 c5 *", "application/x-chess-pgn")
    assert exported in ana.client.get("/api/v1/chess/export?imported=true").getvalue().decode()


def test_a_push_brings_the_name_with_the_move(server):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4")
    with ana.socket(f"games/{game['id']}?changes=1") as socket:
        next_message(socket)
        ben.act(game, "c6")
        assert next_message(socket)["changes"]["caption"] == "B10 Caro-Kann Defense"
        offer = ben.do(game, "offers", type="takeback")["offers"][0]
        assert "caption" not in next_message(socket)["changes"]
        ana.do(game, f"offers/{offer['id']}/accept")
        assert next_message(socket)["changes"]["caption"] == "B00 King's Pawn Game"
