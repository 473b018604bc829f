import random
from types import SimpleNamespace

import pytest
from django.utils import timezone

from club.games import gate, history
from club.games.models import Game
from club.games.referee.thinker import share_of
from club.games.verification import verify
from club.jobs import runner
from club.jobs.models import Job
from club.jobs.queueing import Line
from club.jobs.queues import THINKING
from tests.support.jobs import run_jobs, take_turn
from tests.support.long_games import long_card_game, long_chess_game
from tests.support.time import elapse, keep_time


def answering(answer):
    """In place of a worker process."""
    return SimpleNamespace(run=lambda *args, timeout: answer(), with_django=False, closed=False)


def test_a_computer_answers_a_move(ana):
    game = ana.create("chess", "computer:1")
    assert take_turn("think") is False
    ana.act(game, "e4")
    run_jobs()
    assert [move["seat"] for move in ana.moves(game)] == [0, 1]
    assert Game.objects.get().log.last().channel == "computer"


def test_computers_play_a_card_game_to_its_end(organiser):
    options = {"specials": True, "draw_limit": 3, "step_computer": True}
    seats = ["computer:1"] * 4
    game = organiser.post("games", 201, game="crazy-eights", seats=seats, options=options)
    run_jobs()
    assert organiser.view(game)["status"] == "finished"


def test_with_step_computer_it_waits_and_then_takes_its_whole_turn(ana):
    seats, options = ["computer:1", "ana"], {"step_computer": True}
    game = ana.post("games", 201, game="crazy-eights", seats=seats, options=options)
    run_jobs()
    assert (ana.view(game)["awaits_step"], ana.moves(game)) == (True, [])
    assert ana.do(game, "step") == ana.do(game, "step")
    run_jobs()
    assert ana.view(game)["turn"] == 1
    assert ana.do(game, "step", 409)["code"] == "not_your_turn"


@pytest.mark.parametrize(
    ("position", "status"),
    [("4k3/8/8/8/8/8/8/Q3K3 w", "finished"), ("q3k3/8/8/8/8/8/8/4K3 w", "playing")],
)
def test_a_computer_takes_a_draw_only_when_it_is_losing(ana, position, status):
    game = ana.create("chess", "computer:3", options={"position": position})
    ana.do(game, "offers", type="draw")
    run_jobs()
    assert (ana.view(game)["status"], ana.view(game)["offers"]) == (status, [])


@pytest.mark.parametrize("kind", ["chess", "crazy-eights"])
def test_a_hint_is_legal_private_and_gone_after_the_move(ana, ben, kind):
    game = ana.create(kind, "computer:1")
    assert ana.do(game, "hint")["hint"] == {"action": None}
    run_jobs()
    action = ana.do(game, "hint")["hint"]["action"]
    assert (action in game["legal_actions"], ben.view(game)["hint"]) == (True, None)
    assert ana.act(game, action, version=game["version"])["hint"] is None
    assert "computer" in ana.do(ana.create(kind, ben), "hint", 403)["detail"]


def test_a_game_that_is_short_of_time_has_a_thread_to_itself(ana):
    calm, rushed = (ana.create("chess", "computer:1", clock={"initial": s}) for s in (600, 30))
    for game in (calm, rushed):
        ana.act(game, "e4")
    run_jobs()
    for game in (calm, rushed):
        ana.act(game, "a3")
    while take_turn("think", only_urgent=True):
        pass
    assert [len(ana.moves(game)) for game in (calm, rushed)] == [3, 4]


def test_a_thought_that_comes_too_late_is_refused(ana):
    def think_while_the_move_is_taken_back():
        ana.do(game, "offers", type="takeback")
        return "e7e5"

    game = ana.create("chess", "computer:1")
    ana.act(game, "e4")
    take_turn("think", answering(think_while_the_move_is_taken_back))
    assert ana.moves(game) == []
    assert not Job.objects.exists()


def test_a_failing_computer_backs_off_and_names_no_card(ana, organiser, caplog):
    ana.act(ana.create("chess", "computer:1"), "e4")
    while take_turn("think", answering(lambda: "secret")):
        pass
    assert Job.objects.get().failures == 2
    assert Job.objects.get().due_at > timezone.now()
    assert "illegal_action" in caplog.text
    assert "secret" not in caplog.text
    assert "its computer is not moving" in organiser.browser.get("/admin/").text


def test_one_account_with_many_games_delays_another_by_one_thought(ana, ben):
    for _ in range(30):
        ana.act(ana.create("chess", "computer:5"), "a3")
    game, line = ben.create("chess", "computer:1"), Line(THINKING)
    ben.act(game, "e4")
    assert share_of(ben.user.pk) == 1
    assert share_of(ana.user.pk) == pytest.approx(THINKING.threads / 2 / 30)
    for _ in range(2):
        runner.take_turn(line, None)
    assert len(ben.moves(game)) == 2


@pytest.mark.parametrize("reason", ["resignation", "timeout"])
def test_a_table_ends_when_only_computers_are_left(ana, reason):
    game = ana.create("crazy-eights", *["computer:1"] * 5, clock={"initial": 60})
    if reason == "resignation":
        ana.do(game, "resign")
    else:
        Game.objects.update(yet_to_move=[])
        elapse(game, seconds=60)
        keep_time()
    view = ana.view(game)
    assert view["result"] == {"winners": [1, 2, 3, 4, 5], "reason": reason}
    assert "only computers were left" in view["summary"]
    assert verify(Game.objects.get()) is None
    assert take_turn("think") is False


def test_computers_play_on_for_a_person_who_stays(ana, ben):
    game = ana.create("crazy-eights", ben, "computer:1", "computer:1")
    assert ana.do(game, "resign")["status"] == "playing"
    assert ben.do(game, "resign")["result"]["winners"] == [2, 3]


@pytest.mark.parametrize("make", [long_chess_game, long_card_game])
def test_a_computer_reads_only_the_end_of_a_long_game_and_chooses_as_if_it_had_all(ana, ben, make):
    game = Game.objects.get(pk=make(ana, ben, 400)["id"])
    view, recalled = gate.recollection(game, game.turn)
    whole = list(gate.moves(game, game.turn))
    assert recalled == whole[len(whole) - len(recalled) :]
    assert len(recalled) < game.ply - game.settled_plies() + history.CHECKPOINT_EVERY < 200
    for seed in random.Random(1).sample(range(1000), 3):
        with_all = game.computer.choose(3, gate.view(game, game.turn), whole, seed, 100)
        assert game.computer.choose(3, view, recalled, seed, 100) == with_all
