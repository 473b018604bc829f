import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import chess
import pytest
from django.utils import timezone

from chessgame.analysis import evaluating, evaluations
from chessgame.analysis.boards import open_position
from chessgame.analysis.jobs import EVALUATE
from chessgame.analysis.models import STAGES, Evaluation, Interest
from chessgame.computer import uci
from club.bots.services import create_bot
from club.games.jobs import THINK
from club.jobs.queueing import Line
from club.jobs.runner import take_turn as take_from
from club.jobs.worker import Worker
from tests.support.callers import LocalCaller, play_moves
from tests.support.jobs import make_due, run_jobs, take_turn
from tests.support.programs import need

MATE_IN_2 = "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1"
FREE_QUEEN = "4k3/ppp5/8/3r4/8/8/PPPQ4/6K1 b - - 0 1"
ENDGAMES = [f"4k3/8/8/8/8/8/{pawn}/4K3 w - - 0 1" for pawn in ("P7", "1P6", "2P5")]


@pytest.fixture(autouse=True)
def _built_in(monkeypatch):
    monkeypatch.setattr(uci, "engine_path", lambda: None)


@pytest.fixture(params=["Stockfish", "built-in"])
def engine(request, monkeypatch):
    if request.param == "Stockfish":
        path = need("stockfish", "/usr/games/stockfish")
        monkeypatch.setattr(uci, "engine_path", lambda: path)
    yield request.param
    uci.close()


def evaluate(caller, position, expect=200, **more):
    return caller.post("chess/evaluations", expect, position=position, **more)


def want(caller, position):
    return evaluations.want(caller.user, "standard", open_position("standard", position))


@pytest.mark.slow
def test_three_legal_lines_deepen_and_are_scored_for_white(ana, engine):
    first, last = evaluate(ana, FREE_QUEEN), evaluate(ana, FREE_QUEEN, after=99)
    assert (first["status"], first["stage"]) == ("running", 1)
    assert (last["status"], last["stage"]) == ("done", len(STAGES))
    assert last["depth"] > first["depth"]
    assert engine in last["engine"]
    assert last["lines"][0]["moves"][0] == {"uci": "d5d2", "san": "Rxd2"}
    assert last["lines"][0]["score"] < -300 < last["lines"][1]["score"]
    assert last["expectation"] < 0.25
    assert len({line["moves"][0]["uci"] for line in last["lines"]}) == 3
    for line in last["lines"]:
        board = chess.Board(FREE_QUEEN)
        assert [board.push_san(m["san"]).uci() for m in line["moves"]] == [
            m["uci"] for m in line["moves"]
        ]


@pytest.mark.slow
def test_a_mate_is_counted_in_moves(ana, engine):
    best = evaluate(ana, MATE_IN_2, after=3)["lines"][0]
    assert (best["mate"], best["moves"][0]["san"]) == (2, "Re8+")
    assert evaluate(ana, "r3R1k1/5ppp/8/8/8/8/5PPP/4R1K1 b", after=1)["lines"][0]["mate"] == 1


def test_under_the_classroom_rules_the_built_in_computer_takes_the_king(ana, engine):
    found = evaluate(ana, "4k3/8/8/8/8/8/8/K3R3 w", rules="classroom")
    assert "built-in" in found["engine"]
    assert (found["lines"][0]["mate"], found["lines"][0]["moves"][0]["san"]) == (1, "Rxe8")


def test_a_game_that_is_over_needs_no_engine(ana):
    found = evaluate(ana, "R5k1/5ppp/8/8/8/8/8/4K3 b")
    assert (found["status"], found["lines"], found["expectation"]) == ("done", [], 1)
    assert not EVALUATE.jobs.exists()


@pytest.mark.slow
def test_what_one_person_waited_for_is_there_at_once_for_the_next(ana, ben):
    found = evaluate(ana, MATE_IN_2, after=99)
    assert evaluate(ben, MATE_IN_2.replace("0 1", "7 30")) == found
    assert not EVALUATE.jobs.exists()


def test_moving_on_or_stopping_or_silence_drops_the_work(ana):
    left, wanted = want(ana, ENDGAMES[0]), want(ana, ENDGAMES[1])
    take_turn("evaluate")
    ana.post("chess/evaluations/stop")
    run_jobs()
    forgotten = want(ana, ENDGAMES[2])
    Interest.objects.update(until=timezone.now() - timedelta(seconds=1))
    run_jobs()
    stages = dict(Evaluation.objects.values_list("pk", "stage"))
    assert stages == {left.pk: 0, wanted.pk: 1, forgotten.pk: 0}
    assert not EVALUATE.jobs.exists()


def test_everyone_has_a_first_look_before_anyone_has_a_second(ana, ben, cai):
    line = Line(EVALUATE.queue)
    for caller, position in zip((ana, ben, cai), ENDGAMES, strict=True):
        want(caller, position)
    for looks in (1, 2):
        for _ in range(3):
            take_from(line, None)
        assert list(Evaluation.objects.values_list("stage", flat=True)) == [looks] * 3
        make_due()


def test_it_runs_at_a_lower_priority_than_a_live_games_computer():
    with closing(Worker(EVALUATE.queue.niceness)) as worker:
        assert worker.run(os.nice, 0, timeout=120) > THINK.queue.niceness


def test_the_built_in_computer_stands_in_for_an_engine_that_fails(ana, monkeypatch):
    monkeypatch.setattr(uci, "engine_path", lambda: need("false"))
    assert "built-in" in evaluate(ana, MATE_IN_2)["engine"]


def test_the_cache_keeps_only_the_latest(ana, monkeypatch):
    monkeypatch.setattr(evaluating, "MOST_KEPT", 2)
    monkeypatch.setattr(evaluating, "CLEAR_EVERY", 1)
    for position in ENDGAMES:
        evaluate(ana, position)
    assert sorted(Evaluation.objects.values_list("fen", flat=True)) == sorted(ENDGAMES[1:])


def test_a_running_games_position_is_refused_to_everyone_even_if_it_is_cached(ana, ben, cai):
    fen = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
    evaluate(cai, fen)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 c5")
    for caller in (ana, ben, cai):
        assert evaluate(caller, fen, 403)["reason"] == "in_play"
    disguised = fen.replace("KQkq - 0 2", "- - 9 40")
    assert evaluate(cai, disguised, 403, rules="classroom")["reason"] == "in_play"
    ben.do(game, "resign")
    assert evaluate(ana, fen)["lines"]


def test_a_games_players_and_their_bots_cannot_try_its_moves_either(ana, ben, cai):
    play_moves(ana.create("chess", ben, clock={"days": 1}), [ana, ben], "e4 c5")
    tried = "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2"
    for caller in (ana, LocalCaller(*create_bot(ana.user, "robo"))):
        assert evaluate(caller, tried, 403)["reason"] == "in_play"
    assert evaluate(cai, tried)["lines"]
    assert evaluate(ana, MATE_IN_2)["lines"]


def test_an_untimed_game_against_the_computer_may_be_analysed(ana):
    assert evaluate(ana, ana.create("chess", "computer:1")["state"]["fen"])["lines"]


@pytest.mark.parametrize("kind", ["chess", "crazy-eights"])
def test_nobody_has_the_engine_while_their_clock_runs(ana, ben, cai, school_class, kind):
    school_class("7B", cai, [ana, ben])
    ana.create(kind, ben, clock={"initial": 600})
    assert evaluate(ben, MATE_IN_2, 403)["reason"] == "on_the_clock"
    assert evaluate(cai, MATE_IN_2)["lines"]
    cai.post("classes/7B/pause", paused=True)
    assert evaluate(ben, MATE_IN_2)["lines"]


def test_a_teacher_switches_the_engine_and_reviews_off_for_the_class(ana, ben, cai, school_class):
    school_class("7B", cai, [ana])
    game = ben.do(play_moves(ana.create("chess", ben), [ana, ben], "e4"), "resign")
    cai.post("classes/7B/switches", off=["chess-engine"])
    for caller in (ana, LocalCaller(*create_bot(ana.user, "robo"))):
        assert evaluate(caller, MATE_IN_2, 403)["reason"] == "switched_off"
    assert "switched the engine off" in ana.do(game, "review", 403)["detail"]
    assert evaluate(cai, MATE_IN_2)["lines"]
    assert ana.create("chess", "computer:1")["status"] == "playing"
    cai.post("classes/7B/switches", off=[])
    assert evaluate(ana, MATE_IN_2)["lines"]


@pytest.mark.slow
def test_a_request_that_waits_is_told_when_its_account_moves_on(server):
    (ana,) = server.people(1)
    position = "r3k3/ppp2ppp/8/8/8/8/PPP2PPP/4K2R w - - 0 1"
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(evaluate, ana, position, after=99)
        while not waiting.done():
            ana.post("chess/evaluations/stop")
    assert waiting.result()["status"] == "dropped"
