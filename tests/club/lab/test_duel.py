import json
import os
import re
import shlex
import signal
import termios
from contextlib import suppress

import pytest

from club.lab.management.base import MOST_JOBS
from club.lab.pool import cores
from tests.support.lab import CARDS, FIRST
from tests.support.programs import need
from tests.support.server import wait_until

pytestmark = pytest.mark.own_database

FIELDS = ["games", "won", "drawn", "lost", "score", "low", "high", "distinct_games", "faults"]
FORGETFUL = """
    seen = []
    def choose(view):
        seen.append(view["state"]["top"])
        print("tops", len(seen))
        if len(seen) == 3:
            raise RuntimeError("the third of " + " ".join(seen))
        return view["legal_actions"][0]
"""


def replay_in(told):
    return shlex.split(re.search(r"parlour (replay .*)", told)[1])


@pytest.mark.slow
def test_the_seed_decides_the_games_whatever_the_jobs_and_no_data_folder_is_made(lab):
    lab.run("starter")
    one, three, other = (
        lab.duel("bot.py", "computer:1", *CARDS, "--games", 60, "--seed", seed, "--jobs", jobs)
        for seed, jobs in ((1, 1), (1, 3), (2, 1))
    )
    assert one == three != other
    assert list(one) == FIELDS
    assert one["won"] + one["drawn"] + one["lost"] == one["games"] == 60
    assert one["low"] < one["score"] == (one["won"] + one["drawn"] / 2) / 60 < one["high"]
    assert not lab.data.exists()
    assert lab.processes() == []


@pytest.mark.slow
def test_a_game_runs_on_every_core_at_once(lab):
    stuck = "open(f'{os.getppid()}.worker', 'w'); time.sleep(999) #"
    lab.write("bot.py", "import os, time\n" + FIRST.replace("return", stuck))
    workers = min(cores(), MOST_JOBS)
    with lab.start("duel", "bot.py", "random", "--games", 4 * workers, "--move-time", 999) as duel:
        try:
            wait_until(lambda: len(list(lab.folder.glob("*.worker"))) == workers, 60)
        finally:
            duel.terminate()


def test_a_terminal_is_shown_the_progress_and_the_score(lab):
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    options = (*CARDS, "--games", 4, "--seed", 1, "--json")
    with lab.start("duel", "random", "random", *options, stderr=terminal) as duel:
        os.close(terminal)
        shown = b""
        # Linux ends a terminal's output with an error.
        with suppress(OSError), os.fdopen(screen, "rb") as output:
            while more := output.read1():
                shown += more
        score = json.loads(duel.stdout.read())["score"]
    assert " 0/4 " in shown.decode()
    assert re.search(rf" 4/4 .* {score:.1%}", shown.decode())


@pytest.mark.parametrize("game", ["chess", "crazy-eights"])
def test_each_start_is_new_and_is_played_from_both_sides(lab, game):
    lab.write("bot.py", FIRST)
    result = lab.duel("bot.py", "bot.py", "--game", game, "--games", 19, "--seed", 1)
    assert (result["games"], result["score"], result["distinct_games"]) == (20, 0.5, 10)


@pytest.mark.slow
def test_repeats_of_one_game_do_not_narrow_the_interval(lab):
    lab.write("bot.py", FIRST)
    options = ("--options", '{"position": "4k3/8/8/8/8/8/8/R3K3 w"}')
    few, many = (lab.duel("bot.py", "bot.py", *options, "--games", n) for n in (2, 40))
    assert (few["low"], few["high"], 1) == (many["low"], many["high"], many["distinct_games"])


@pytest.mark.slow
def test_it_stops_once_the_answer_is_clear(lab):
    duel = ("computer:2", "random", *CARDS, "--games", 5000, "--until-clear", "--seed", 1)
    result = lab.duel(*duel)
    assert result["games"] < 200
    assert result == lab.duel(*duel, "--jobs", 1)


@pytest.mark.slow
def test_an_exception_is_shown_with_its_view_and_one_command_makes_it_again(lab):
    lab.write("my bot.py", FORGETFUL)
    done = lab.run("duel", "my bot.py", "computer:1", *CARDS, "--games", 6, "--seed", 1)
    error = re.search(r"RuntimeError: the third of \w\w \w\w \w\w", done.stderr)[0]
    assert "my bot.py lost 6 by its faults." in done.stdout
    assert done.stderr.count("Traceback") == 1
    assert "legal_actions: [" in done.stderr
    replay = replay_in(done.stderr)

    again = lab.run(*replay, status=1)
    assert (error in again.stderr, again.stdout) == (True, "tops 3\n")
    assert "(Pdb) 3\n" in lab.run(*replay, "--pdb", status=1, stdin="len(seen)\nq\n").stdout
    assert "which is legal" in lab.run(*replay, "--alone").stdout
    lab.write("my bot.py", FIRST)
    assert "which is legal" in lab.run(*replay).stdout


@pytest.mark.slow
def test_a_replay_has_the_bots_own_helpers_and_its_order_of_sets(lab):
    lab.environment.pop("PYTHONHASHSEED", None)
    for helper in ("config", "queue"):
        lab.write(f"mine/{helper}.py", "MINE = True")
    source = "import config, queue\nassert config.MINE and queue.MINE\n"
    lab.write(
        "mine/bot.py", source + FIRST.replace("return", "raise ValueError(set('abcdefgh')) #")
    )
    told = lab.run("duel", "mine/bot.py", "random", "--games", 2).stderr
    replay = replay_in(told)
    assert re.search(r"ValueError: \{.*?\}", told)[0] in lab.run(*replay, status=1).stderr


@pytest.mark.slow
def test_a_bot_that_spoils_its_moves_does_so_in_a_replay_too(lab):
    spoiling = "[move.pop('action') for move in view['moves']]\n    return"
    lab.write("bot.py", FIRST.replace("return", spoiling))
    told = lab.run("duel", "bot.py", "random", *CARDS, "--games", 2, "--seed", 1).stderr
    assert "KeyError: 'action'" in lab.run(*replay_in(told), status=1).stderr


@pytest.mark.slow
def test_a_fault_that_was_edited_is_replayed_alone_or_refused(lab):
    lab.write("bot.py", FORGETFUL)
    told = lab.run("duel", "bot.py", "random", *CARDS, "--games", 2, "--seed", 1).stderr
    replay = replay_in(told)
    file = lab.folder / replay[-1]
    saved = json.loads(file.read_text())
    saved["view"]["moves"][0]["action"] = "e2e4"
    file.write_text(json.dumps(saved))
    assert "Add --alone" in lab.refusal(*replay)
    assert "which is legal" in lab.run(*replay, "--alone").stdout
    del saved["view"]["game"]
    file.write_text(json.dumps(saved))
    assert "is not a fault as Parlour saved it" in lab.refusal(*replay)


MISTAKES = {
    "nothing.py": "nothing.py does not exist.",
    "plain.py": "plain.py has no function choose(view).",
    "broken.py": "broken.py has a syntax error in line 1 of broken.py: expected ':'.",
    "wide.py": "wide.py is not plain text. Save it as UTF-8.",
    "computer:9": "Crazy Eights has the computer levels 1 to 3.",
    "run:no-such-program": "run:no-such-program names no program that can be run.",
    'random --options {"hand":7}': "options.hand: There is no such field.",
}


@pytest.mark.parametrize(("given", "line"), MISTAKES.items(), ids=MISTAKES)
def test_a_mistake_gets_one_line(lab, given, line):
    lab.write("plain.py", "def pick(view): pass")
    lab.write("broken.py", "def choose(view)\n    pass")
    (lab.folder / "wide.py").write_text(FIRST, encoding="utf-16")
    assert line in lab.refusal("duel", "random", *given.split(), *CARDS)


@pytest.mark.parametrize(
    ("name", "program", "source", "words"),
    [
        ("Bot.java", "javac", "public class Bot {}", "Bot.java has no main method"),
        ("bot.mjs", "node", "\nlet x = ;", "bot.mjs has a syntax error in line 2"),
    ],
)
def test_a_mistake_in_another_language_gets_one_line(lab, name, program, source, words):
    need(program)
    lab.write(name, source)
    assert words in lab.refusal("duel", name, "random")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_no_bot_outlives_its_duel(lab, how):
    lab.write("bot.py", "def choose(view):\n    open('thinking', 'w')\n    while True: pass")
    with lab.start("duel", "bot.py", "bot.py", "--move-time", 99) as duel:
        wait_until((lab.folder / "thinking").exists, 60)
        duel.send_signal(how)
        assert "Traceback" not in duel.communicate(timeout=30)[1]
    wait_until(lambda: not lab.processes())


@pytest.mark.parametrize("game", ["chess", "crazy-eights"])
@pytest.mark.parametrize(
    ("name", "program"), [("bot.py", "true"), ("Bot.java", "javac"), ("bot.mjs", "node")]
)
@pytest.mark.slow
def test_each_starter_plays_both_games(lab, name, program, game):
    need(program)
    lab.run("starter", name)
    duel = (name, "random", "--game", game, "--games", 2, "--seed", 1)
    assert lab.duel(*duel)["faults"] == 0
    assert "here already" in lab.refusal("starter", name)


@pytest.mark.parametrize("name", ["chess_search.py", "cards_search.py"])
@pytest.mark.slow
def test_a_searching_bot_beats_chance(lab, name):
    _parlour, _duel, *duel = lab.run("starter", name).stdout.partition("Try: ")[2].split()
    result = lab.duel(*duel, "--games", 6, "--seed", 1, "--move-time", 10)
    assert (result["faults"], result["score"] > 0.8) == (0, True)
