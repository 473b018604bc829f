"""Files from arbiters' programs, electronic boards and annotators, imported and exported again."""

import json
from pathlib import Path

import pytest

from chessgame.pgn import saving
from club.games.models import Game
from club.games.verification import verify
from tests.support.jobs import make_due, run_jobs

from .test_api import exported, send
from .test_reading import CLEAN, TAGS, read, ucis

CASES = Path(__file__).parent / "more_cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
CUT = {"null-z0.pgn": "Z0", "dgt-kings-in-centre.pgn": "Ke5"}
ITALIAN = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5"


def facts(game):
    return {
        "moves": " ".join(move.uci() for move in game.mainline_moves()),
        "exported_clocks": [node.clock() for node in game.mainline()],
        **{name.lower(): value for name, value in game.headers.items()},
    }


@pytest.mark.parametrize("name", EXPECTED)
def test_python_chess_finds_the_right_games_in_the_export(ana, name):
    report = send(ana, (CASES / name).read_bytes())
    assert report["errors"] == []
    assert len(report["warnings"]) == (name in CUT)
    games = exported(ana, "chess/export", imported="true")
    for game, wanted in zip(games, EXPECTED[name]["games"], strict=True):
        assert {fact: facts(game)[fact] for fact in wanted} == wanted
    assert not any(map(verify, Game.objects.all()))


@pytest.mark.parametrize("name", CUT)
def test_a_warning_says_where_the_game_was_cut(ana, name):
    data = (CASES / name).read_bytes()
    [warning] = send(ana, CLEAN.encode() + data)["warnings"]
    assert warning["game"] == 2
    assert warning["line"] == CLEAN.count("\n") + data.count(b"\n")
    assert CUT[name] in warning["detail"]


@pytest.mark.parametrize(
    ("text", "plies"),
    [
        *((f"1. e4 e5 2. {null} Nc6 1-0", 2) for null in ("--", "Z0", "0000", "@@@@")),
        ('[PlyCount "4"]\n1. e4 e5 2. -- Nc6', 2),
        ("1. e4 e5 2. Kd4 Kxe5 0-1", 2),
        ("1. f3 e5 2. g4 Qh4# 3. Kd4 0-1", 4),
    ],
)
def test_a_null_move_or_kings_in_the_centre_cost_only_the_end(text, plies):
    [game], faults = read(text)
    assert faults == []
    assert len(game.moves) == plies
    assert "kept only up to here" in game.warning.detail


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1. e4 e5 2. Kd4 *", "Kd4 is not legal"),
        ("1. e4 e5 2. Kd4 Nc6 1-0", "Kd4 is not legal"),
        ("1. e4 {a {b {c} d} e} e5 *", "nested"),
        ("1. e4 {a} } e5 *", "nested"),
        ("1. e4 {open e5 2. Nf3!? += {shut} Nc6 *", "not closed"),
        ("1. e4 e5 {open 1-0\n1. d4 d5 {shut} 2. Nf3 *", "not closed"),
        ("1. e2 - e5 *", "cannot move to e5"),
        (TAGS + "1. e4 e5\n1. d4 d5 *", "move 2 was expected"),
        ('[FEN "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1"]\n1. e4 *', "Chess960"),
    ],
)
def test_what_only_resembles_a_habit_is_refused(text, words):
    games, [fault] = read(text)
    assert games == []
    assert words in fault.detail


@pytest.mark.parametrize(
    ("text", "last_move"),
    [
        (f"{ITALIAN} 0-0", "f8c5"),
        (f'[Result "*"]\n{ITALIAN} 0-0', "f8c5"),
        (f'[Result "0-0"]\n{ITALIAN} 0–0 {{neither came back}}', "f8c5"),
        (f'[Result "0-0"]\n{ITALIAN} 4. d3 Nf6 5. c3 0-0', "c2c3"),
        (f'[Result "0-0"]\n{ITALIAN} 4. 0-0 0-0', "e1g1"),
        (f'[Result "0-0"]\n{ITALIAN} 4. 0-0', "e1g1"),
        (f'[Result "0-0"]\n{ITALIAN} 4. 0-0 Nf6 *', "g8f6"),
        ('[Result "0-0"]\n0-0', ""),
        ('[Event "E"][Result "-/-"]\n-/-', ""),
        (f"{ITALIAN} 4. 0-0", "e1g1"),
        (f"{ITALIAN} 4. d3 Nf6 5. c3 0-0", "e8g8"),
        ('[Event "E"]\ne4 e5 Nf3 Nc6 Bc4 Bc5 0-0', "e1g1"),
    ],
)
def test_a_double_forfeit_is_told_from_castling(text, last_move):
    [game, following], faults = read(f"{text}\n\n{CLEAN}")
    assert faults == []
    assert ucis(game)[-4:] == last_move
    assert game.result is None
    assert following.result == "1/2-1/2"


@pytest.mark.parametrize(
    "moves",
    [
        '1. e4 {as in\n[Event "Other"]\n[White "C"]\n1. d4 1-0\n} e5 2. Nf3 *',
        "1. e4 {not d4 :-{ } e5 {nor c5 :-{ } 2. Nf3 {{} *",
        "1. e4 {see {this} and {that}} e5 2. Nf3 *",
        "1. e2- e4 e7 -e5 2. Ng1 – f3 *",
        "1. e4 - e5 2. Nf3 *",
    ],
)
def test_odd_comments_and_dashes_change_nothing(moves):
    [game], faults = read(TAGS + moves)
    assert faults == []
    assert ucis(game) == "e2e4 e7e5 g1f3"
    assert game.tags["White"] == "A"


@pytest.mark.parametrize(
    ("written", "value"),
    [(r"C:\games\ ".strip(), "C:\\games\\"), (r"a \\", "a \\"), (r"[\"a\"] b", '["a"] b')],
)
def test_a_backslash_in_a_tag_is_kept(written, value):
    [game], _ = read(f'[Event "{written}"] [Site "S"]\n1. e4 *')
    assert game.tags["Site"] == "S"
    assert game.tags["Event"] == value


def test_a_game_stored_before_start_times_counted_is_not_doubled(ana, monkeypatch):
    data = (CASES / "same-moves-other-start-time.pgn").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(saving, "TIMING_TAGS", ())
        assert send(ana, data)["known"] == 1
    assert send(ana, data)["known"] == 1
    assert send(ana, data)["known"] == 2
    assert Game.objects.count() == 2


def test_a_tournament_game_is_exported_with_its_round(ana, ben, cai, organiser):
    players = {"ana": ana, "ben": ben, "cai": cai}
    terms = {"name": "Cup", "game": "chess", "format": "round-robin", "players": list(players)}
    cup = organiser.post("tournaments", 201, **terms)["id"]
    organiser.post(f"tournaments/{cup}/start")
    for _ in range(2):
        [game] = organiser.get("games", tournament=cup, status="playing")["results"]
        players[game["seats"][0]["name"]].do(game, "resign")
        make_due()
        run_jobs()
    games = exported(ana, "chess/export", tournament=cup)
    assert sorted(game.headers["Round"] for game in games) == ["1", "2", "3"]
