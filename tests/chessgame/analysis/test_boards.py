import random

import chess
import pytest

from tests.support.callers import play_moves


@pytest.mark.parametrize("seed", range(4))
def test_a_board_lists_the_moves_and_positions_that_python_chess_finds(ana, seed):
    rng, board = random.Random(seed), chess.Board()
    for ply in range(90):
        if board.is_game_over():
            break
        if ply % 6 == 0:
            expected = set()
            for move in board.legal_moves:
                san = board.san(move)
                board.push(move)
                expected.add((move.uci(), san, board.fen(), board.is_check()))
                board.pop()
            moves = ana.get("chess/board", position=board.fen())["moves"]
            assert {(m["uci"], m["san"], m["fen"], "check" in m) for m in moves} == expected
        board.push(rng.choice(sorted(board.legal_moves, key=str)))


def test_the_classroom_rules_let_a_king_be_taken_and_need_none(ana):
    shown = ana.get("chess/board", position="4k3/8/8/8/8/8/8/K3R3 w", rules="classroom")
    assert "Rxe8" in [move["san"] for move in shown["moves"]]
    alone = ana.get("chess/board", position="8/8/8/8/3R4/8/8/8 w", rules="classroom")
    assert len(alone["moves"]) == 14


def test_an_impossible_position_is_read_and_its_fault_named(ana):
    shown = ana.get("chess/board", position="8/8/8/8/8/8/8/4K3 w - - 0 1")
    assert shown["fen"] == "8/8/8/8/8/8/8/4K3 w - - 0 1"
    assert shown["problem"] == "Black needs exactly one king, and has none."
    assert shown["moves"] == []
    assert ana.get("chess/board", position="nonsense")["fen"] is None


def test_a_mate_is_an_ending_with_no_move(ana):
    shown = ana.get("chess/board", position="R5k1/5ppp/8/8/8/8/8/4K3 b")
    assert (shown["ending"], shown["check"], shown["moves"]) == ("checkmate", True, [])


def test_a_typed_move_is_read_by_the_engine(ana):
    assert ana.get("chess/board/move", move="Nf3")["opening"]["name"] == "Zukertort Opening"
    assert ana.get("chess/board/move", 400, move="Nf6")["code"] == "illegal_action"


def test_only_a_finished_game_opens_for_analysis(ana, ben):
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 c5")
    assert "once it is over" in ana.get(f"games/{game['id']}/tree", 403)["detail"]
    assert ana.browser.get(f"/games/{game['id']}/analysis").url == f"/games/{game['id']}"
    ben.do(game, "resign")
    nodes = ana.get(f"games/{game['id']}/tree")["nodes"]
    assert [node.get("san") for node in nodes] == [None, "e4", "c5"]
    assert nodes[2]["opening"]["eco"] == "B20"


def test_a_bad_address_for_the_board_says_what_is_wrong(ana):
    page = ana.browser.get("/chess/analysis", {"position": "8/8/8/8/8/8/8/8 w"})
    assert page.status_code == 400
    assert "White needs exactly one king" in page.text
