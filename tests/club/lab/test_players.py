"""What a bot may do, and what loses it a game."""

import sys

import pytest

from club.lab.errors import LabError
from tests.support.lab import CHANCE, FIRST, terms_for
from tests.support.programs import need
from tests.support.server import wait_until

pytestmark = pytest.mark.own_database


def doing(*lines):
    body = "".join(f"    {line}\n" for line in lines)
    head = "import os, signal, subprocess, sys, threading, time\n"
    return f'{head}def choose(view):\n{body}    return view["legal_actions"][0]\n'


SPIN = "[sys.executable, '-c', 'while True: pass']"
FAULTS = {
    "an exception": (doing("{}['x']"), "crash", "raised KeyError: 'x' in line 3 of bot.py"),
    "an exit": (doing("sys.exit(3)"), "crash", "raised SystemExit: 3"),
    "a hard exit": (doing("os._exit(4)"), "crash", "ended with exit status 4"),
    "a kill": (doing("os.kill(os.getpid(), 9)"), "crash", "was killed"),
    "a question": (doing("input()"), "crash", "raised EOFError"),
    "recursion": (doing("choose(view)"), "crash", "raised RecursionError"),
    "no answer": (doing("return"), "illegal", "chose 'None'"),
    "a list": (doing("return view['legal_actions']"), "illegal", "not one of the legal actions"),
    "half a letter": (doing("raise ValueError('\\ud800')"), "crash", "raised ValueError: ?"),
    "a loop": (doing("while True: pass"), "time", "more than 0.1 s of CPU time"),
    "endless prints": (doing("while True: print('x' * 999)"), "time", "CPU time"),
    "a child's loop": (doing(f"subprocess.run({SPIN})"), "time", "CPU time"),
    "a sleep": (doing("time.sleep(99)"), "hang", "did nothing for 1 s"),
    "a stop": (doing("os.kill(os.getpid(), signal.SIGSTOP)"), "hang", "did nothing"),
    "no memory left": (doing("bytearray(2**62)"), "memory", "raised MemoryError"),
    "a failed import": ("import nothing_such", "start", "ModuleNotFoundError"),
    "no choose": ("choose = 3", "start", "has no function choose(view)"),
    "bad syntax": ("\n\ndef choose(view:\n", "start", "syntax error in line 3 of bot.py"),
}


@pytest.mark.parametrize(("source", "kind", "words"), FAULTS.values(), ids=FAULTS)
@pytest.mark.slow
def test_a_fault_loses_that_game_and_leaves_nothing_running(lab, seated, source, kind, words):
    (record,) = seated(source, move_time=0.1)
    assert (record.winner, record.culprit, record.fault.kind) == (1, 0, kind)
    assert words in record.fault.message
    assert len(record.fault.printed) <= 2000
    wait_until(lambda: not lab.processes())


def test_memory_is_limited(seated):
    (record,) = seated(doing("kept = b'x' * 2**27", "time.sleep(9)"), megabytes=64, move_time=5)
    assert record.fault.message == "used more than 64 MB of memory"


def test_a_fault_carries_its_own_traceback_and_prints(seated):
    (record,) = seated(doing("print('hand', len(view['state']['hand']))", "1 / 0"))
    assert record.fault.printed == "hand 5\n"
    assert record.fault.traceback.count("File ") == 1
    assert "1 / 0" in record.fault.traceback


def test_the_game_after_a_fault_is_played(seated):
    records = seated(
        doing(
            "if os.path.exists('once'): return view['legal_actions'][0]",
            "open('once', 'w')",
            "while True: pass",
        ),
        2,
        move_time=0.1,
    )
    assert [bool(record.fault) for record in records] == [True, False]


def test_prints_disturb_nothing(seated):
    noisy = doing(
        """print('{"action": "nonsense"}')""",
        "os.write(1, b'\\xff' * 200_000)",
        "print('é', end='', file=sys.stderr)",
        "subprocess.run(['echo', 'hello'])",
        "breakpoint()",
    )
    assert seated("print('loading')\n" + noisy) == seated(FIRST)


def test_time_on_the_wall_is_not_charged(seated):
    (record,) = seated(doing("if not view['moves']: time.sleep(0.4)"), move_time=0.1)
    assert record.fault is None


def test_a_kill_from_outside_is_not_charged(seated):
    once = doing(
        "if len(view['moves']) > 3 and not os.path.exists('once'):",
        "    open('once', 'w')",
        "    os.kill(os.getpid(), 9)",
    )
    assert seated(once) == seated(FIRST)


def test_an_error_in_a_built_in_level_is_charged_to_nobody(seated, monkeypatch):
    monkeypatch.setattr("cardgame.computer.classic.choose", lambda view: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        seated(FIRST)


def test_random_is_seeded_and_sets_keep_their_order(seated):
    source = CHANCE.replace('view["legal_actions"][:-1]', 'list(set(view["legal_actions"][:-1]))')
    assert seated(source, 2) == seated(source, 2)


def test_numpy_is_seeded_too(seated):
    source = CHANCE.replace("import random", "from numpy import random")
    assert seated(source) == seated(source)


def test_no_game_remembers_the_last_though_the_process_is_kept(lab, seated):
    lab.write("config.py", "games = []")
    lab.write("parts/notes.py", "games = []")
    records = seated(
        """
        import os, config
        from parts import notes
        for games in (config.games, notes.games):
            games.append(1)
            assert games == [1]
        print(os.getpid(), file=open("pids", "a"), flush=True)
        def choose(view):
            return view["legal_actions"][0]
        """,
        3,
    )
    assert [record.fault for record in records] == [None] * 3
    assert len(set((lab.folder / "pids").read_text().split())) == 1


def test_a_thread_does_not_outlive_its_game(seated):
    source = doing("assert threading.active_count() == 3")
    source += "threading.Thread(target=time.sleep, args=[99]).start()\n"
    assert [record.fault for record in seated(source, 2)] == [None, None]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_from_windows_plays(lab, seated, encoding):
    path = lab.folder / "my bot.PY"
    path.write_bytes(f"# Zoë\n{FIRST}".replace("\n", "\r\n").encode(encoding))
    assert seated(None, name=str(path)) == seated(FIRST)


def test_any_program_plays_by_lines_of_json(lab, seated):
    script = lab.write(
        "lines.txt",
        """
        import json, sys
        for line in sys.stdin:
            request = json.loads(line)
            assert sorted(request) == ["random_seed", "view"]
            print("thinking", {"a": 1}, "\\n[1]\\n" + "x" * 99_999 + "\\nso: ", end="")
            print(json.dumps({"action": request["view"]["legal_actions"][0]}), flush=True)
        """,
    )
    assert seated(None, name=f"run:{sys.executable} '{script}'") == seated(FIRST)


def test_stockfish_plays_by_uci_and_repeats_its_game(seated):
    engine, terms = need("stockfish", "/usr/games/stockfish"), terms_for("chess", nodes=500)
    first, second = (seated(None, name=f"uci:{engine}", terms=terms) for _ in range(2))
    assert first == second
    assert (first[0].winner, first[0].reason) == (0, "checkmate")


@pytest.mark.parametrize(
    ("slug", "options", "words"),
    [("crazy-eights", {}, "plays chess"), ("chess", {"rules": "classroom"}, "standard rules")],
)
def test_an_engine_is_refused_a_game_that_it_cannot_play(seated, slug, options, words):
    with pytest.raises(LabError, match=words):
        seated(None, name="uci:true", terms=terms_for(slug, options))
