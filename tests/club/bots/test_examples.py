"""The example bots, unchanged, against a real server."""

import re
import subprocess
import sys

import pytest

from club.base.scores import Score
from tests.support.programs import need
from tests.support.server import ROOT, wait_until

EXAMPLES = ROOT / "docs/examples"


@pytest.fixture
def run_bot():
    running = []

    def run(caller, example):
        program = need("node") if example.endswith(".mjs") else sys.executable
        environment = {"PARLOUR_URL": caller.server.url, "PARLOUR_TOKEN": caller.token}
        running.append(subprocess.Popen([program, EXAMPLES / example], env=environment))

    yield run
    for bot in running:
        assert bot.poll() is None
        bot.kill()
        bot.wait()


@pytest.mark.slow
def test_all_three_play_to_the_end_through_a_restart(own_server, run_bot):
    first, eights, node = own_server.start().enrol("first", "eights", "node", bot=True)
    games = [
        first.post("games", 201, game="chess", seats=["first", "node"]),
        first.post("games", 201, game="crazy-eights", seats=["first", "eights", "node"]),
    ]
    refused = first.post("games", 201, game="chess", seats=["first", "eights"])
    for bot, example in ((first, "first_bot.py"), (eights, "eights_bot.py"), (node, "bot.mjs")):
        run_bot(bot, example)
    wait_until(lambda: first.view(games[0])["move_count"] > 2 and first.view(refused)["summary"])
    own_server.stop(kill=True)
    own_server.start()
    games.append(node.post("games", 201, game="crazy-eights", seats=["node", "eights", "first"]))
    wait_until(lambda: all(first.view(game)["result"] for game in games), 400)
    assert "only play Crazy Eights" in first.view(refused)["summary"]


@pytest.mark.slow
def test_a_match_alternates_seats_and_reports_the_score(server, run_bot):
    (bot,) = server.enrol("matched", bot=True)
    run_bot(bot, "eights_bot.py")
    terms = ["--game", "crazy-eights", "--games", "4", "--url", server.url]
    done = server.command("match", "matched", "computer:1", *terms)
    games = bot.get("games", player="matched")["results"]
    wins = sum(game["result"]["winners"] == [game["you"]] for game in games)
    assert sorted(game["you"] for game in games) == [0, 0, 1, 1]
    assert done.stdout == f"matched against computer:1: {Score(wins, 0, 4 - wins)}\n"
    assert "4/4" in done.stderr


def test_a_match_that_cannot_be_played_says_why(server):
    (ana,) = server.people(1)
    failed = server.command(
        "match", ana.name, "computer:0", "--url", server.url, "--token", ana.token
    )
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "The computers for Chess are" in failed.stderr


def test_the_manual_prints_the_first_bot_as_it_is():
    manual = (ROOT / "docs/online-bots.md").read_text()
    listing = re.search(r"```python\n(.*?)```", manual, re.S)[1]
    assert listing == (EXAMPLES / "first_bot.py").read_text()


@pytest.mark.parametrize(
    ("score", "interval"),
    [(Score(81, 0, 182), (0.2553, 0.3662)), (Score(0, 0, 20), (0, 0.1611)), (Score(), (0, 1))],
)
def test_the_interval_is_wilsons(score, interval):
    assert score.interval() == pytest.approx(interval, abs=1e-4)
