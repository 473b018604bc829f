import os
from contextlib import closing

import pytest

from chessgame.computer.lines import BUILT_IN
from chessgame.engine.options import new_game
from chessgame.jobs import REVIEW
from chessgame.review import analysis, reviewer
from club.games.jobs import THINK
from club.jobs.models import Job
from club.jobs.worker import Worker
from tests.support.callers import play_moves
from tests.support.jobs import make_due, run_jobs, take_turn
from tests.support.programs import need

SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"


@pytest.fixture
def review_some():
    # Tests keep both cores busy, which would starve the lowest priority.
    with closing(Worker(niceness=0)) as worker:
        yield lambda: take_turn("review", worker)


@pytest.mark.parametrize("by", ["Stockfish", "built-in"])
@pytest.mark.slow
def test_a_review_finds_the_blunder_and_is_made_once(ana, ben, review_some, monkeypatch, by):
    engine = need("stockfish", "/usr/games/stockfish") if by == "Stockfish" else "none-such"
    monkeypatch.setenv("PARLOUR_UCI_ENGINE", engine)
    game = play_moves(ana.create("chess", ben), [ana, ben], SCHOLAR)
    path = f"games/{game['id']}/review"
    assert (ben.get(path)["status"], ben.post(path)["status"]) == ("none", "running")
    review_some()
    assert (ben.get(path)["status"], len(ben.get(path)["moves"])) == ("running", 3)
    review_some()
    review = ana.post(path)
    assert (review["status"], by in review["reviewer"], review_some()) == (
        "done",
        True,
        False,
    )
    assert [move["number"] for move in review["moves"] if move["mark"] == "blunder"] == [6]
    assert review["moves"][5]["better_san"] in ("g6", "Qe7", "Qf6")
    assert [player["blunder"] for player in review["players"]] == [0, 1]
    assert review["moves"][-1]["score"] == 10_000


@pytest.mark.slow
def test_a_classroom_game_is_reviewed_by_the_built_in_computer(ana, ben, review_some):
    game = ana.create("chess", ben, options={"rules": "classroom"})
    play_moves(game, [ana, ben], "e4 f6 Qh5 a6 Qxe8")
    ana.do(game, "review")
    while review_some():
        pass
    review = ana.do(game, "review")
    assert ("built-in" in review["reviewer"], review["moves"][3]["mark"]) == (True, "blunder")


def test_a_review_runs_at_a_lower_priority_than_a_live_games_computer():
    with closing(Worker(REVIEW.queue.niceness)) as worker:
        assert worker.run(os.nice, 0, timeout=120) > THINK.queue.niceness


def test_a_running_game_is_not_reviewed(ana, ben):
    assert "once it is over" in ana.do(ana.create("chess", ben), "review", 403)["detail"]


def test_a_forced_reply_is_judged_as_deeply_as_any():
    # Black can only take the queen, and is then mated.
    options = {"rules": "standard", "position": "1Q2kb1r/p2n1ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 b k"}
    snapshot = new_game(options).snapshot()
    (verdict,), _ = analysis.judge(BUILT_IN, "standard", snapshot, [], to_the_end=True)
    assert verdict["score"] == 10_000


@pytest.mark.slow
def test_an_engine_gets_three_tries_before_the_built_in_computer_takes_over(
    ana, ben, review_some, monkeypatch
):
    monkeypatch.setenv("PARLOUR_UCI_ENGINE", need("false"))
    game = play_moves(ana.create("chess", ben), [ana, ben], SCHOLAR)
    ana.do(game, "review")
    reviewers = []
    for _ in range(4):
        make_due()
        review_some()
        reviewers.append(ana.do(game, "review")["reviewer"])
    assert reviewers == [None, None, None, BUILT_IN]


@pytest.mark.slow
def test_a_review_that_was_given_up_goes_on_when_asked_for_again(ana, ben, monkeypatch):
    monkeypatch.setattr(analysis.uci, "engine_path", lambda: None)
    game = play_moves(ana.create("chess", ben), [ana, ben], SCHOLAR)
    ana.do(game, "review")
    take_turn("review")
    Job.objects.all().delete()
    assert ana.get(f"games/{game['id']}/review")["status"] == "none"
    assert len(ana.do(game, "review")["moves"]) == 3
    run_jobs()
    assert ana.do(game, "review")["moves"][5]["mark"] == "blunder"


def test_waiting_reviews_have_a_quota_for_each_account(ana, ben, monkeypatch):
    monkeypatch.setattr(reviewer, "MOST_WAITING", 1)
    first, second = (ana.do(ana.create("chess", ben), "resign") for _ in range(2))
    ana.do(first, "review")
    assert ana.do(first, "review")["status"] == "running"
    assert "1 of your reviews" in ana.do(second, "review", 429)["detail"]
    assert ben.do(second, "review")["status"] == "running"
