import json

import chess
import pytest

from chessgame.puzzles.models import Attempt, Puzzle, Tag
from chessgame.tactics.solutions import Tactic

from .positions import TWO_MATES, attempt, id_of


def rating_of(caller):
    return caller.get("chess/puzzles/progress")["rating"]


def test_the_reply_comes_and_the_last_move_solves(ana, fork):
    assert attempt(ana, fork, "e4d6") == {"status": "continue", "reply": "e8d7"}
    assert attempt(ana, fork, "e4d6 d6c8") == {"status": "solved", "reply": None}
    assert ana.get(fork)["you"]["result"] == "first"


def test_the_solver_is_to_move_after_the_opponents_last_move(ana, fork):
    puzzle = ana.get(fork)
    board = chess.Board(puzzle["fen_before"])
    board.push_uci(puzzle["last_move"])
    assert board.fen() == puzzle["fen"]
    assert board.turn == chess.WHITE


@pytest.mark.parametrize("move", ["a1a8", "e1e8", "Re8#"])
def test_any_mate_counts(ana, shared, move):
    assert attempt(ana, shared(TWO_MATES), move)["status"] == "solved"


def test_a_mate_that_is_quicker_than_the_solution_counts(ana, mate):
    assert attempt(ana, mate, "e1e8")["status"] == "solved"


def test_a_promotion_to_another_piece_is_wrong(ana, shared):
    path = shared(Tactic("8/2q1P1k1/8/8/8/8/P7/4K3 w - - 0 1", ("e7e8n",), has_lead_in=False))
    assert attempt(ana, path, "e7e8q")["status"] == "wrong"
    assert "Say what the pawn becomes" in attempt(ana, path, "e7e8", 400)["detail"]
    assert attempt(ana, path, "e7e8n")["status"] == "solved"


def test_a_wrong_move_gets_its_refutation(ana, fork):
    assert attempt(ana, fork, "e4f6") == {"status": "wrong", "reply": "g7f6"}
    assert attempt(ana, fork, "a1c1") == {"status": "wrong", "reply": "c8c1"}


def test_a_wrong_move_that_ends_the_game_has_no_reply(ana, shared):
    path = shared(Tactic("7k/8/6K1/8/8/8/8/5Q2 w - - 0 1", ("f1f8",), has_lead_in=False))
    assert attempt(ana, path, "f1f7") == {"status": "wrong", "reply": None}


def test_no_part_of_the_answer_leaves_before_the_end(ana, fork):
    page = ana.browser.get(f"/{fork}").text
    told = json.dumps([ana.get(fork), ana.get("chess/puzzles", source="imported")])
    after_a_slip = json.dumps(ana.post(f"{fork}/attempts?steps=true", moves=["h2h3"]))
    for secret in ("e4d6", "Nd6", "e8d7", "d6c8", "Nxc8"):
        assert secret not in page + told + after_a_slip
    assert "give up" in ana.get(f"{fork}/answer", 403)["detail"]
    assert ana.browser.get(f"/{fork}/analysis").status_code == 403


def test_the_legal_moves_do_not_mark_a_mate(ana, shared):
    assert "Ra8" not in ana.browser.get(f"/{shared(TWO_MATES)}").text


def test_giving_up_shows_the_answer_and_opens_the_analysis(ana, ben, fork):
    given_up = ana.post(f"{fork}/give-up")
    assert [step["san"] for step in given_up["solution"]] == ["Nd6+", "Kd7", "Nxc8"]
    assert given_up["you"]["rating_change"] < 0
    assert "Nxc8" in ana.browser.get(f"/{fork}/analysis").text
    ben.get(f"{fork}/answer", 403)


def test_a_hint_shows_the_piece_and_then_the_move(ana, fork):
    assert ana.post(f"{fork}/hint") == {"square": "e4", "move": None}
    assert ana.post(f"{fork}/hint", show="move") == {"square": "e4", "move": "e4d6"}
    assert ana.post(f"{fork}/hint", moves=["e4d6"], show="move")["move"] == "d6c8"
    attempt(ana, fork, "e4d6 d6c8")
    you = ana.get(fork)["you"]
    assert you["result"] == "hinted"
    assert you["rating_change"] is None


@pytest.mark.parametrize(("moves", "sign"), [("e4d6 d6c8", 1), ("h2h3", -1), ("e4d6 h2h3", -1)])
def test_a_first_attempt_moves_both_ratings(ana, fork, moves, sign):
    own, its = rating_of(ana), ana.get(fork)["rating"]
    attempt(ana, fork, moves)
    assert (rating_of(ana) - own) * sign > 0
    assert (ana.get(fork)["rating"] - its) * sign < 0
    assert Tag.objects.get(puzzle=id_of(fork), theme="fork").rating == ana.get(fork)["rating"]


@pytest.mark.parametrize("first", ["e4d6 d6c8", "h2h3"])
def test_no_later_attempt_moves_a_rating(ana, fork, travel, first):
    attempt(ana, fork, first)
    ratings = rating_of(ana), ana.get(fork)["rating"]
    for days in (0, 3):
        travel(days=days)
        for moves in (first, "g2g3", "e4d6 d6c8"):
            attempt(ana, fork, moves)
        ana.post(f"{fork}/give-up")
    assert (rating_of(ana), ana.get(fork)["rating"]) == ratings


def test_a_repeated_request_counts_once(ana, fork):
    for moves in ("h2h3", "e4d6", "e4d6 d6c8"):
        assert attempt(ana, fork, moves) == attempt(ana, fork, moves)
    assert Attempt.objects.get().wrong == ["h2h3"]
    assert ana.get(fork)["you"]["result"] == "later"


def test_an_attempt_that_runs_past_midnight_is_still_the_first(ana, fork, travel):
    attempt(ana, fork, "e4d6")
    travel(days=1)
    attempt(ana, fork, "e4d6 d6c8")
    assert ana.get(fork)["you"]["rating_change"] > 0


@pytest.mark.parametrize(
    ("moves", "says"),
    [
        (["e4e5"], "The knight on e4 cannot move to e5."),
        (["d6c8"], "White has no piece on d6."),
        (["nonsense"], "is not a move"),
        (["e4d6", "e8d7", "d6c8"], "out of order"),
        (["h2h3", "h3h4"], "out of order"),
        (["e4d6", "d6c8", "h2h3"], "out of order"),
        ([], "at least 1"),
        ("e4d6", "list"),
        (["e4d6"] * 41, "no more than 40"),
    ],
)
def test_a_bad_attempt_says_why_and_counts_for_nothing(ana, fork, moves, says):
    assert says in ana.post(f"{fork}/attempts", 400, moves=moves)["detail"]
    assert not Attempt.objects.exists()
    attempt(ana, fork, "e4d6 d6c8")
    assert ana.get(fork)["you"]["result"] == "first"


def test_a_refusal_does_not_tell_whether_an_unsent_move_was_right(ana, fork):
    assert attempt(ana, fork, "e4d6 a1b2", 400) == attempt(ana, fork, "h2h3 a1b2", 400)
    attempt(ana, fork, "e4d6")
    assert attempt(ana, fork, "e4d6 a1b2", 400)["code"] == "illegal_action"


@pytest.mark.parametrize("puzzle", [0, 10**9, 10**30])
def test_an_unknown_puzzle_is_not_found(ana, puzzle):
    assert "no puzzle" in ana.get(f"chess/puzzles/{puzzle}", 404)["detail"]


def test_the_list_pages_through_every_puzzle_of_a_theme_once(ana, fork):
    page, ids = ana.get("chess/puzzles", theme="fork", limit=70), []
    while True:
        ids += [puzzle["id"] for puzzle in page["results"]]
        if not page["next"]:
            break
        page = ana.client.get(page["next"]).json()
    forks = Puzzle.objects.filter(themes__contains="fork").order_by("-pk")
    assert ids == [puzzle.pk for puzzle in forks]
    assert ids[0] == id_of(fork)


def test_an_unknown_theme_or_source_lists_the_known_ones(ana):
    assert "skewer" in ana.get("chess/puzzles", 400, theme="spoon")["detail"]
    assert "starter" in ana.get("chess/puzzles", 400, source="mine")["detail"]
