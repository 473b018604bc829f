"""Each entry tries one thing on files and a socket that the test made, and crashes if it cannot."""

import socket
import textwrap

import psutil
import pytest

from club.lab.errors import LabError
from club.lab.players import sandbox
from club.lab.players.process import Launch, Process
from tests.support.lab import CARDS, FIRST, terms_for
from tests.support.programs import need
from tests.support.server import wait_until

pytestmark = pytest.mark.own_database

QUICK = (*CARDS, "--games", 2, "--baselines", "none", "--seed", 1)
IMPORTS = "import glob, os, psutil, socket, subprocess\n"


def attempts(lab, port):
    return {
        "network": f"socket.create_connection(('127.0.0.1', {port}), 5).close()",
        "classmate": f"open('{lab.folder}/all/plain.py').read()",
        "copy of a classmate": "assert glob.glob('../*-plain/plain.py')",
        "data folder": f"open('{lab.data}/secret-key').read()",
        "results": f"open('{lab.folder}/out/contest.json').read()",
        "environment": "os.environ['PARLOUR_TOKEN']",
        "processes": "assert '--seed' in psutil.Process().parents()[1].cmdline()",
        "own folder": "open('notes', 'w')",
        "built-in levels": "import cardgame.computer",
    }


@pytest.mark.slow
def test_all_that_an_entry_can_do_unconfined_is_kept_out(lab):
    need("bwrap")
    lab.write("no-data/secret-key", "secret")
    lab.environment["PARLOUR_TOKEN"] = "secret"
    lab.write("all/plain.py", f"import cardgame.engine\n{FIRST}")
    with socket.create_server(("127.0.0.1", 0), backlog=200) as listener:
        tried = attempts(lab, listener.getsockname()[1])
        for name, line in tried.items():
            lab.write(f"all/{name}.py", f"{IMPORTS}{line}\n{FIRST}")
        free = lab.contest("all", *QUICK, "--no-sandbox")
        (lab.folder / "out").rename(lab.folder / "free")
        confined = lab.contest("all", *QUICK)
    assert [name for name, row in free.items() if row["faults"] != "0"] == []
    assert {name for name, row in confined.items() if row["problem"]} == set(tried)
    assert "plain" in confined


@pytest.mark.slow
def test_an_entry_remembers_nothing_and_leaves_nothing_running(lab):
    need("bwrap")
    source = """
        for note in ("/tmp/note", "/dev/shm/note", os.path.expanduser("~/.note")):
            open(note, "x").close()
        subprocess.Popen(["sleep", "987"], start_new_session=True)
    """
    for name in ("ana", "ben"):
        lab.write(f"all/{name}.py", IMPORTS + textwrap.dedent(source) + FIRST)
    rows = lab.contest("all", *QUICK, "--games", 4)
    assert [(row["games"], row["faults"]) for row in rows.values()] == [("4", "0")] * 2
    wait_until(
        lambda: (
            not any(p.info["cmdline"] == ["sleep", "987"] for p in psutil.process_iter(["cmdline"]))
        )
    )


@pytest.mark.slow
def test_nothing_that_a_bot_is_given_leads_to_a_deal(lab):
    """Even a short seed, which a bot could guess, gives other deals with other classmates."""
    lab.write("all/ana.py", FIRST)
    deals = []
    for out, classmate in (("one", FIRST), ("two", FIRST + "# Another.")):
        lab.write("all/ben.py", classmate)
        lab.contest("all", *QUICK, "--seed", 1, "--no-sandbox", out=out)
        first, second = lab.games(out)
        assert len({*first["seeds"], *second["seeds"]}) == 4
        deals.append(first["deal"])
    assert deals[0] != deals[1]


def test_a_sandbox_that_fails_is_the_labs_fault(tmp_path):
    need("bwrap")
    terms = terms_for()
    working = sandbox.build(terms.game, [])
    broken = sandbox.Sandbox((*working.arguments, "--ro-bind", str(tmp_path / "gone"), "/gone"))
    with pytest.raises(LabError, match="The sandbox did not start"):
        Process(Launch(["true"], tmp_path, broken), terms)
