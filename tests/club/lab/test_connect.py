import signal
from contextlib import contextmanager

import pytest

from tests.support.lab import CARDS, FIRST
from tests.support.programs import need
from tests.support.server import wait_until

# It checks its view against what it has been shown before.
CAREFUL = """
    from chessgame.engine import from_view
    def choose(view):
        assert list(view) == "game options you turn legal_actions state clocks moves".split()
        assert [move["number"] for move in view["moves"]] == list(range(1, len(view["moves"]) + 1))
        if view["game"] == "chess":
            assert from_view(view).fen() == view["state"]["fen"]
        return view["legal_actions"][0]
"""


@contextmanager
def connected(lab, server, bot, name, *options):
    with lab.start("connect", name, "--url", server.url, "--token", bot.token, *options) as process:
        try:
            assert f"playing as {bot.name}" in process.stderr.readline()
            yield process
        finally:
            process.send_signal(signal.SIGINT)
            process.said = process.communicate(timeout=30)[1]


def own_turn(player, game):
    """The view, once the player is to act or the game is over."""
    return wait_until(
        lambda: (v := player.view(game)) and (v["legal_actions"] or v["summary"]) and v, 40
    )


def play(player, game, actions):
    for _ in range(actions):
        if (view := own_turn(player, game))["summary"]:
            break
        player.act(view, view["legal_actions"][0])
    return own_turn(player, game)


@pytest.mark.slow
def test_one_file_plays_on_through_restarts_of_the_server_and_of_itself(lab, own_server):
    server = own_server.start()
    (ana,), (robo,) = server.enrol("ana"), server.enrol("robo", bot=True)
    lab.write("bot.py", CAREFUL)
    with connected(lab, server, robo, "bot.py") as first:
        chess, cards = (ana.create(kind, "robo") for kind in ("chess", "crazy-eights"))
        assert play(ana, chess, 2)["move_count"] == 4
        server.stop(kill=True)
        server.start()
        assert play(ana, chess, 1)["move_count"] == 6
    ana.act(chess, ana.view(chess)["legal_actions"][-1])
    with connected(lab, server, robo, "bot.py"):
        assert own_turn(ana, chess)["move_count"] == 8
        assert play(ana, cards, 2000)["result"]["reason"] in ("empty_hand", "blocked")
    assert "Traceback" not in first.said
    assert first.returncode == 0


@pytest.mark.slow
def test_a_crash_resigns_that_game_and_another_game_is_declined(lab, server):
    ana, robo = server.people(2)
    lab.write("bot.py", "def choose(view):\n    return {}['oops']")
    with connected(lab, server, robo, "bot.py", *CARDS) as process:
        chess, cards = (ana.create(kind, robo.name) for kind in ("chess", "crazy-eights"))
        assert "I play only Crazy Eights." in own_turn(ana, chess)["summary"]
        assert play(ana, cards, 50)["result"] == {"winners": [0], "reason": "resignation"}
        assert process.poll() is None
    replay = process.said.partition("parlour replay ")[2].split()[:2]
    assert "KeyError: 'oops'" in lab.run("replay", *replay, status=1).stderr


def test_an_engine_plays_chess_and_declines_cards(lab, server):
    ana, robo = server.people(2)
    engine = need("stockfish", "/usr/games/stockfish")
    with connected(lab, server, robo, f"uci:{engine}", "--nodes", 1000):
        chess = ana.create("chess", robo.name, clock={"initial": 300, "increment": 0})
        assert play(ana, chess, 2)["move_count"] == 4
        assert "plays chess" in own_turn(ana, ana.create("crazy-eights", robo.name))["summary"]


@pytest.mark.parametrize(
    ("token", "words"), [("wrong", "token"), ("", "Give --token"), ("“abc”", "with no quotes")]
)
def test_a_bad_token_gets_one_line(lab, server, token, words):
    lab.write("bot.py", FIRST)
    assert words in lab.refusal("connect", "bot.py", "--url", server.url, "--token", token)
