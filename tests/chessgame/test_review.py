import os
from contextlib import closing

import pytest
from django.utils import timezone

from chessgame.models import Review
from chessgame.review import analysis
from chessgame.review.reviewer import Reviewer
from club.games.referee.worker import NICENESS
from tests.support.callers import play_moves
from tests.support.programs import need

SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"


@pytest.fixture
def reviewer():
    reviewer = Reviewer()
    # Tests keep both cores busy, which would starve the lowest priority.
    reviewer.worker.niceness = 0
    yield reviewer
    reviewer.close()


@pytest.mark.parametrize("by", ["Stockfish", "built-in"])
def test_a_review_finds_the_blunder_and_is_made_once(ana, ben, reviewer, monkeypatch, by):
    engine = need("stockfish", "/usr/games/stockfish") if by == "Stockfish" else "none-such"
    monkeypatch.setenv("PARLOUR_UCI_ENGINE", engine)
    game = play_moves(ana.create("chess", ben), [ana, ben], SCHOLAR)
    path = f"games/{game['id']}/review"
    assert (ben.get(path)["status"], ben.post(path)["status"]) == ("none", "running")
    reviewer.do_next_job()
    assert (ben.get(path)["status"], len(ben.get(path)["moves"])) == ("running", 3)
    reviewer.do_next_job()
    review = ana.post(path)
    assert (review["status"], by in review["reviewer"], reviewer.do_next_job()) == (
        "done",
        True,
        False,
    )
    assert [move["number"] for move in review["moves"] if move["mark"] == "blunder"] == [6]
    assert review["moves"][5]["better_san"] in ("g6", "Qe7", "Qf6")
    assert [player["blunder"] for player in review["players"]] == [0, 1]
    assert review["moves"][-1]["score"] == 10_000


def test_a_classroom_game_is_reviewed_by_the_built_in_computer(ana, ben, reviewer):
    game = ana.create("chess", ben, options={"rules": "classroom"})
    play_moves(game, [ana, ben], "e4 f6 Qh5 a6 Qxe8")
    ana.do(game, "review")
    while reviewer.do_next_job():
        pass
    review = ana.do(game, "review")
    assert ("built-in" in review["reviewer"], review["moves"][3]["mark"]) == (True, "blunder")


def test_a_review_runs_at_a_lower_priority_than_a_live_games_computer():
    with closing(Reviewer()) as reviewer:
        assert reviewer.worker.run(os.nice, 0, timeout=120) > NICENESS


def test_a_running_game_is_not_reviewed(ana, ben):
    assert "once it is over" in ana.do(ana.create("chess", ben), "review", 403)["detail"]


def test_a_forced_reply_is_judged_as_deeply_as_any():
    # Black can only take the queen, and is then mated.
    options = {"rules": "standard", "position": "1Q2kb1r/p2n1ppp/4q3/4p1B1/4P3/8/PPP2PPP/2KR4 b k"}
    assert analysis.judge(analysis.BUILT_IN, options, [], range(1))[0]["score"] == 10_000


def test_an_engine_gets_three_tries_before_the_built_in_computer_takes_over(
    ana, ben, reviewer, monkeypatch
):
    monkeypatch.setenv("PARLOUR_UCI_ENGINE", need("false"))
    game = play_moves(ana.create("chess", ben), [ana, ben], SCHOLAR)
    ana.do(game, "review")
    reviewers = []
    for _ in range(3):
        Review.objects.update(due_at=timezone.now())
        reviewer.do_next_job()
        reviewers.append(ana.do(game, "review")["reviewer"])
    assert reviewers == [None, None, analysis.BUILT_IN]
