import os
import signal
from contextlib import suppress

import psutil
import pytest

from chessgame.computer import uci
from tests.support.programs import need
from tests.support.server import wait_until

ENDGAME = {"position": "4k3/pppp4/8/8/8/8/4PPPP/4K2R w"}


@pytest.fixture
def stockfish():
    return need("stockfish", "/usr/games/stockfish")


def test_without_an_engine_the_top_levels_are_not_offered_and_asking_says_why(ana, monkeypatch):
    monkeypatch.setattr(uci, "engine_path", lambda: None)
    assert "computer:6" not in ana.browser.get("/").text
    refusal = ana.post("games", 400, game="chess", seats=["ana", "computer:6"])
    assert "install Stockfish" in refusal["detail"]


def test_with_one_they_are_offered_for_the_standard_rules(ana, stockfish):
    assert "computer:8" in ana.browser.get("/").text
    classroom = {"seats": ["ana", "computer:8"], "options": {"rules": "classroom"}}
    assert "standard rules" in ana.post("games", 400, game="chess", **classroom)["detail"]


def descendants(pid):
    """The names of the living processes below one."""
    found = {}
    for child in psutil.Process(pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            found[child] = child.name()
    return {child: name for child, name in found.items() if is_alive(child)}


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.slow
def test_play_outlives_engines_and_workers_but_they_do_not_outlive_the_server(
    own_server, stockfish
):
    (ana,) = own_server.start().enrol("ana")
    game = ana.create("chess", "computer:6", options=ENDGAME)

    def exchange_moves():
        ana.act(game, ana.view(game)["legal_actions"][-1])
        wait_until(lambda: ana.view(game)["turn"] == 0, 40)
        return descendants(own_server.process.pid)

    running = exchange_moves()
    assert "stockfish" in running.values()
    for harm, engines in ((signal.SIGKILL, True), (signal.SIGSTOP, True), (signal.SIGKILL, False)):
        for process, name in running.items():
            if (name == "stockfish") == engines and process.nice() > os.nice(0):
                process.send_signal(harm)
        exchange_moves()
        running = exchange_moves()
    own_server.stop(kill=True)
    wait_until(lambda: not any(map(is_alive, running)))
