import os
import time
from datetime import timedelta

import pytest
from django.utils import timezone

from club.games.models import Game
from club.games.referee.thinker import Thinker
from club.games.referee.worker import Worker, WorkerFailed
from tests.support.time import elapse


@pytest.fixture(scope="module")
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.close()


def think(thinker):
    while thinker.do_next_job():
        pass


def test_a_computer_answers_a_move(ana, thinker):
    game = ana.create("chess", "computer:1")
    assert thinker.do_next_job() is False
    ana.act(game, "e4")
    think(thinker)
    assert [move["seat"] for move in ana.moves(game)] == [0, 1]
    assert Game.objects.get().log.last().channel == "computer"


def test_computers_play_a_card_game_to_its_end(organiser, thinker):
    options = {"specials": True, "draw_limit": 3, "step_computer": True}
    seats = ["computer:1"] * 4
    game = organiser.post("games", 201, game="crazy-eights", seats=seats, options=options)
    think(thinker)
    assert organiser.view(game)["status"] == "finished"


def test_with_step_computer_it_waits_and_then_takes_its_whole_turn(ana, thinker):
    seats, options = ["computer:1", "ana"], {"step_computer": True}
    game = ana.post("games", 201, game="crazy-eights", seats=seats, options=options)
    think(thinker)
    assert (ana.view(game)["awaits_step"], ana.moves(game)) == (True, [])
    assert ana.do(game, "step") == ana.do(game, "step")
    think(thinker)
    assert ana.view(game)["turn"] == 1
    assert ana.do(game, "step", 409)["code"] == "not_your_turn"


@pytest.mark.parametrize(
    ("position", "status"),
    [("4k3/8/8/8/8/8/8/Q3K3 w", "finished"), ("q3k3/8/8/8/8/8/8/4K3 w", "playing")],
)
def test_a_computer_takes_a_draw_only_when_it_is_losing(ana, thinker, position, status):
    game = ana.create("chess", "computer:3", options={"position": position})
    ana.do(game, "offers", type="draw")
    think(thinker)
    assert (ana.view(game)["status"], ana.view(game)["offers"]) == (status, [])


@pytest.mark.parametrize("kind", ["chess", "crazy-eights"])
def test_a_hint_is_legal_private_and_gone_after_the_move(ana, ben, thinker, kind):
    game = ana.create(kind, "computer:1")
    assert ana.do(game, "hint")["hint"] == {"action": None}
    think(thinker)
    action = ana.do(game, "hint")["hint"]["action"]
    assert (action in game["legal_actions"], ben.view(game)["hint"]) == (True, None)
    assert ana.act(game, action, version=game["version"])["hint"] is None
    assert "computer" in ana.do(ana.create(kind, ben), "hint", 403)["detail"]


def test_a_game_that_is_short_of_time_has_a_thinker_to_itself(ana):
    calm, rushed = (ana.create("chess", "computer:1", clock={"initial": 600}) for _ in range(2))
    for game in (calm, rushed):
        ana.act(game, "e4")
    elapse(rushed, seconds=30)
    hurried = Thinker(hurried=True)
    think(hurried)
    hurried.close()
    assert [len(ana.moves(game)) for game in (calm, rushed)] == [1, 2]


def test_a_thought_that_comes_too_late_is_refused(ana, thinker, monkeypatch):
    def think_while_the_move_is_taken_back(function, *args, timeout):
        ana.do(game, "offers", type="takeback")
        return "e7e5"

    game = ana.create("chess", "computer:1")
    ana.act(game, "e4")
    monkeypatch.setattr(thinker.worker, "run", think_while_the_move_is_taken_back)
    think(thinker)
    assert ana.moves(game) == []


def test_a_claimed_job_returns_when_its_lease_ends(ana, thinker, monkeypatch):
    game = ana.create("chess", "computer:1")
    ana.act(game, "e4")
    with monkeypatch.context() as patch:
        patch.setattr(thinker, "_think", lambda game: None)
        think(thinker)
    assert thinker.do_next_job() is False
    later = timezone.now() + timedelta(seconds=30)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert thinker.do_next_job() is True
    assert len(ana.moves(game)) == 2


def test_a_failing_job_backs_off(ana, thinker, monkeypatch, caplog):
    ana.act(ana.create("chess", "computer:1"), "e4")
    monkeypatch.setattr(thinker.worker, "run", lambda *args, timeout: "secret")
    think(thinker)
    game = Game.objects.get()
    assert (game.think_failures, game.think_at > timezone.now()) == (2, True)
    assert "illegal_action" in caplog.text
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    ("function", "argument", "timeout", "cause"),
    [(os._exit, 1, 20, "died"), (time.sleep, 60, 0.2, "hung"), (int, "7H", 20, "ValueError")],
)
def test_a_worker_survives_any_failure(function, argument, timeout, cause):
    worker = Worker()
    with pytest.raises(WorkerFailed, match=cause) as failure:
        worker.run(function, argument, timeout=timeout)
    assert "7H" not in str(failure.value)
    assert worker.run(abs, -3, timeout=20) == 3
    worker.stop()
