"""What a review says went wrong, by both reviewers."""

import pytest

from chessgame.computer import uci
from chessgame.engine.options import new_game
from chessgame.models import Review
from chessgame.review.faults import Fault, Outlook, board_fault
from tests.support.callers import play_moves
from tests.support.jobs import run_jobs
from tests.support.programs import need

ROOKS = "r5k1/p4ppp/1p2b3/8/8/1P6/P3BPPP/3R2K1 w - - 0 1"
SCHOLAR = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7"


@pytest.fixture(params=["Stockfish", "built-in"])
def review(request, monkeypatch, ana, ben):
    path = need("stockfish", "/usr/games/stockfish") if request.param == "Stockfish" else None
    monkeypatch.setattr(uci, "engine_path", lambda: path)

    def of(moves, **options):
        game = play_moves(ana.create("chess", ben, options=options), [ana, ben], moves)
        if game["status"] == "playing":
            ana.do(game, "resign")
        ana.do(game, "review")
        run_jobs()
        return game, ana.get(f"games/{game['id']}/review")["moves"]

    yield of
    uci.close()


@pytest.mark.parametrize(
    ("position", "move", "why"),
    [
        (ROOKS, "Rd7", "It hung the rook: it can be taken for nothing."),
        ("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w", "h3", "It missed mate in 2 moves."),
        ("r5k1/5ppp/8/8/8/8/5PPP/2R3K1 w", "Rc7", "It allowed mate in 2 moves."),
        ("7k/8/5K2/6Q1/8/8/8/8 w", "Qg6", "It gave stalemate, which is only a draw."),
        ("6k1/5pp1/7p/3n4/8/7P/5PP1/3R2K1 w", "Kh2", "It missed taking the knight."),
        (
            "2r3k1/1p3ppp/2n5/8/8/7P/5PP1/2Q3K1 w",
            "Qxc6",
            "It lost the queen for something smaller.",
        ),
    ],
    ids=["hung", "missed mate", "allowed mate", "stalemate", "missed capture", "bad trade"],
)
@pytest.mark.slow
def test_a_certain_fault_is_put_into_words(review, position, move, why):
    _, (judged,) = review(move, position=position)
    assert judged["why"] == why
    assert judged["line"][0]["uci"] == judged["better"]


def test_a_loss_that_is_not_plain_has_a_line_but_no_words(review):
    # The knight forks, which takes more than one move to show.
    _, (judged,) = review("Rd1", position="6k1/5pp1/7p/8/2n5/7P/6P1/R4K2 w")
    assert judged["mark"] in ("mistake", "blunder")
    assert judged["fault"] is None
    assert len(judged["line"]) > 1


def test_a_pawn_that_the_line_wins_back_was_not_hung():
    game = new_game({"rules": "standard"})
    for move in ("e4", "c5", "Nc3", "a6", "d4"):
        game.push(move)
    before = Outlook(-30, None, ("c5d4", "d1d4", "b8c6"))
    for line, fault in (
        ("d8a5 a2a3 a5c5 c1e3", None),
        ("b8c6 a2a3 h7h6", Fault("hung_piece", "P")),
    ):
        after = Outlook(-130, None, ("d4c5", *line.split()))
        assert board_fault(game, "g8f6", before, after) == fault


def test_a_sacrifice_that_mates_is_no_fault(review):
    _, judged = review("Qb8+ Nxb8 Rd8", position="4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k")
    assert [(move["mark"], move["why"]) for move in judged] == [(None, None)] * 3


def test_a_classroom_king_is_left_to_be_taken(review):
    _, judged = review("Ke7", position="3k4/p7/8/8/8/8/8/K3R3 b", rules="classroom")
    assert judged[0]["why"] == "It left the king to be taken."


@pytest.mark.slow
def test_the_better_line_can_be_played_through(review, ana):
    _, judged = review(SCHOLAR)
    fen = "r1bqkbnr/pppp1ppp/2n5/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR b KQkq - 3 3"
    assert judged[5]["fault"] == {"code": "allowed_mate", "piece": None, "moves": 1}
    assert judged[5]["reply"] == "h5f7"
    assert len(judged[5]["line"]) > 2
    for step in judged[5]["line"]:
        fen = ana.get("chess/board/move", position=fen, move=step["uci"])["fen"]
        assert fen == step["fen"]


def test_trying_again_takes_any_move_that_would_have_had_no_mark(review, ben):
    game, (judged,) = review("Qa8+", position="6k1/5pp1/7p/3q4/8/2N4P/5PP1/Q2R2K1 w")
    (other,) = {"Nxd5", "Rxd5"} - {judged["better_san"]}
    moves = {judged["better"]: "best", other: "good", "Qa8": "played", "Qa5": "worse"}
    verdicts = {move: ben.do(game, "review/attempts", number=1, move=move) for move in moves}
    assert {move: answer["verdict"] for move, answer in verdicts.items()} == moves
    assert ben.do(game, "review/attempts", 400, number=1, move="Ke6")["code"] == "illegal_action"
    assert "number" in ben.do(game, "review/attempts", 400, number=2, move="a6")["fields"]


def test_a_review_gives_no_advice_on_a_position_that_is_being_played(review, ana, ben):
    game, _ = review("Rd7", position=ROOKS)
    running = ana.create("chess", ben, options={"position": ROOKS})
    (judged,) = ana.get(f"games/{game['id']}/review")["moves"]
    assert (judged["better"], judged["line"], judged["reply"]) == (None, [], None)
    assert ana.do(game, "review/attempts", 403, number=1, move="Bf3")["reason"] == "in_play"
    ben.do(running, "resign")
    assert ana.get(f"games/{game['id']}/review")["moves"][0]["line"]


def test_a_review_from_the_first_release_has_lines_of_one_move(review, ana):
    game, _ = review("Rd7", position=ROOKS)
    kept = ("score", "best", "best_san")
    positions = [{key: each[key] for key in kept} for each in Review.objects.get().positions]
    Review.objects.update(positions=positions)
    (judged,) = ana.get(f"games/{game['id']}/review")["moves"]
    assert [step["uci"] for step in judged["line"]] == [judged["better"]]
    assert judged["fault"]["code"] == "hung_piece"
