import io
import tracemalloc
from collections import Counter

import chess.pgn
import pytest

from club.lab.contest.plan import Entry, Plan, Rules
from club.lab.contest.standings import standings
from club.lab.records import GameRecord
from club.lab.terms import Deal
from tests.support.lab import CARDS, CHANCE, FIRST, Lab, write_zip
from tests.support.programs import need
from tests.support.server import wait_until

pytestmark = pytest.mark.own_database

QUICK = (*CARDS, "--games", 4, "--baselines", 1, "--seed", 7, "--move-time", 0.3)
LATER = 'def choose(view):\n    if len(view["moves"]) > 1:\n        {}\n    return "draw"\n'
FIELD = {
    "ana.py": FIRST,
    "=ben<b>.py": CHANCE,
    "cai/bot.py": "from helper import choose",
    "cai/helper.py": CHANCE,
    "crash.py": LATER.format("raise ValueError('<script>')").replace(
        '"draw"', 'view["legal_actions"][0]'
    ),
    "cheat.py": LATER.format("return 'win'").replace('"draw"', 'view["legal_actions"][0]'),
    "broken.py": "def choose(view)",
    "loop.py": "def choose(view):\n    while True: pass",
}


@pytest.fixture(scope="module")
def held(tmp_path_factory):
    need("bwrap")
    lab = Lab(tmp_path_factory.mktemp("contest"))
    write_zip(lab.folder / "week 3.zip", FIELD)
    lab.rows = lab.contest("week 3.zip", *QUICK)
    return lab


@pytest.mark.slow
def test_everyone_who_moves_meets_everyone_and_the_baseline_on_the_same_deals(held):
    games = held.games()
    playing = {"ana", "=ben<b>", "cai", "crash", "cheat", "computer:1"}
    deals = {game["deal"]["seed"] for game in games}
    met = Counter((*game["players"], game["deal"]["seed"]) for game in games)
    assert len(deals) == 2
    assert met == Counter((a, b, deal) for a in playing for b in playing - {a} for deal in deals)
    assert not held.data.exists()
    assert held.processes() == []


def test_the_standings_are_those_of_the_games(held):
    rows, games = held.rows, held.games()
    scores = [float(row["score"]) for row in rows.values() if row["score"]]
    assert scores == sorted(scores, reverse=True)
    assert list(rows)[-2:] == ["broken", "loop"]
    for name in ("ana", "cai", "crash", "cheat"):
        row, own = rows[name], [game for game in games if name in game["players"]]
        won = [game for game in own if game["players"][game["winner"]] == name]
        beat_level = sum("computer:1" in game["players"] for game in won)
        assert (int(row["won"]), float(row["computer:1"])) == (
            len(won) - beat_level,
            beat_level / 4,
        )
        assert int(row["faults"]) == sum(bool(game["fault"]) for game in own if game not in won)
        assert float(row["low"]) <= float(row["score"]) <= float(row["high"])
    faulty = {name for name, row in rows.items() if row["faults"] != "0"}
    assert faulty == {"crash", "cheat", "broken", "loop"}
    assert "syntax error in line 1" in rows["broken"]["problem"]


def test_names_and_errors_stay_text(held):
    report = (held.folder / "out/report.html").read_text()
    assert "'=ben<b>" in held.rows
    assert "=ben&lt;b&gt;" in report
    assert "ValueError: &lt;script&gt;" in report
    assert [tag for tag in ("<script", "<b>", "<link", "src=", "url(") if tag in report] == []


def test_an_author_replays_a_fault_with_their_own_file(held):
    (fault,) = (held.folder / "out/faults").glob("*-crash/*.json")
    bot = held.write("at home.py", FIELD["crash.py"])
    assert "ValueError: <script>" in held.run("replay", bot, fault, status=1).stderr


@pytest.mark.slow
def test_any_game_runs_again_from_the_record(held):
    crashed = next(game for game in held.games() if game["fault"])
    for number in (crashed["number"], 4, len(held.games())):
        assert "That is the recorded game." in held.run("rerun", "out", number).stdout
    assert "has no game 999" in held.refusal("rerun", "out", 999)


@pytest.mark.slow
def test_a_folder_is_not_taken_for_another_contest(held):
    contest = ("contest", "week 3.zip", "--out", "out", *QUICK)
    assert "a contest with another --games" in held.refusal(*contest, "--games", 6)
    assert "a contest with another --seed" in held.refusal(*contest, "--seed", 8)
    write_zip(held.folder / "late.zip", FIELD | {"ana.py": CHANCE})
    assert "with other entries" in held.refusal("contest", "late.zip", *contest[2:])
    assert held.contest("week 3.zip", *QUICK) == held.rows


@pytest.mark.slow
def test_killed_it_resumes_and_ends_as_if_it_had_not_been(lab):
    need("bwrap")
    for name in ("ana", "ben", "cai"):
        lab.write(f"all/{name}.py", f"{CHANCE}# {name}")
    contest, record = ("all", *QUICK, "--games", 8), lab.folder / "all/out/games.jsonl"
    whole = lab.contest(*contest, "--jobs", 3, out="whole")
    with lab.start("contest", *contest, "--out", "all/out", "--jobs", 1) as first:
        wait_until(lambda: record.exists() and record.read_text().count("\n") >= 4, 60)
        first.kill()
    wait_until(lambda: not lab.processes())
    kept = record.read_text()
    assert kept.count("\n") < len(lab.games("whole"))
    # As a kill in mid-write would leave it.
    record.write_text(kept[:-20])
    assert lab.contest(*contest, out="all/out") == whole
    assert lab.games("all/out") == lab.games("whole")


@pytest.mark.slow
def test_a_game_that_goes_otherwise_is_said_to(lab):
    lab.write("all/ana.py", FIRST)
    lab.contest("all", *QUICK, "--no-sandbox")
    lab.write("out/entries/001-ana/ana.py", FIRST.replace("[0]", "[-1]"))
    assert "left the record at move" in lab.run("rerun", "out", 1, "--no-sandbox", status=1).stderr


@pytest.mark.slow
def test_chess_games_are_also_written_as_pgn_and_every_language_plays(lab):
    for program in ("bwrap", "javac", "node"):
        need(program)
    for name in ("bot.py", "Bot.java", "bot.mjs"):
        lab.run("starter", name)
        lab.write(
            f"all/{name.partition('.')[2]}.{name.partition('.')[2]}",
            (lab.folder / name).read_text(),
        )
    lab.write("all/typo.java", "public class Bot { int }")
    lab.write("all/own engine/uci", "#!/bin/sh\nexec /usr/games/stockfish")
    rows = lab.contest("all", "--games", 2, "--baselines", "none")
    assert {name for name, row in rows.items() if row["faults"] == "0"} == {"py", "java", "mjs"}
    assert rows["typo"]["problem"].startswith("does not compile: typo.java:1: error")
    pgn = io.StringIO((lab.folder / "out/games.pgn").read_text())
    for game in lab.games():
        read = chess.pgn.read_game(pgn)
        assert list(map(str, read.mainline_moves())) == game["deal"]["opening"] + game["actions"]
        assert [read.headers["White"], read.headers["Black"]] == game["players"]


@pytest.mark.slow
def test_without_bubblewrap_it_refuses_unless_told(lab):
    lab.write("all/ana.py", FIRST)
    lab.environment["PATH"] = str(lab.folder)
    assert "add --no-sandbox" in lab.refusal("contest", "all", "--out", "out", *QUICK)
    assert not (lab.folder / "out").exists()
    assert list(lab.contest("all", *QUICK, "--no-sandbox")) == ["ana"]


@pytest.mark.slow
def test_mistakes_get_one_line_and_nothing_is_written_over(lab):
    lab.write("entries/ana.py", FIRST)
    (lab.folder / "empty").mkdir()
    for source, out, words in (
        ("empty", "out", "empty has no entries"),
        ("gone", "out", "gone does not exist"),
        ("entries/ana.py", "out", "ana.py is not a zip"),
        ("entries", "entries", "a folder of its own"),
        ("entries", ".", "already has entries"),
    ):
        assert words in lab.refusal("contest", source, "--out", out, "--no-sandbox")
    assert (lab.folder / "entries/ana.py").read_text() == FIRST


def peak_of_standings(games):
    entries = [Entry(str(number), "", "bot.py") for number in range(20)]
    plan = Plan("", Rules("chess", {}, games, 2, [], 1, 1, None, False), "", "", entries)
    records = (
        GameRecord(2 * p.number + half + 1, names, [], Deal(str(p.deal)), ["a"] * 50, 0, "")
        for p in plan.pairs()
        for half, names in enumerate(([str(p.first), str(p.second)], [str(p.second), str(p.first)]))
    )
    tracemalloc.start()
    try:
        assert standings(plan, records)[0].tally.games == 19 * games
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_standings_keep_nothing_of_each_game():
    # The larger has 7,220 more games, and may keep a number for each entry and deal.
    assert peak_of_standings(40) - peak_of_standings(2) < 7220 * 8
