"""Positions as other programs write them, and moves as people mistype them."""

import json
from pathlib import Path

import chess
import pytest

from chessgame.engine import ConcreteChessGame, IllegalMoveError, StandardChessGame

CASES = Path(__file__).parent / "positions"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - -"


@pytest.mark.parametrize("name", EXPECTED)
def test_positions_as_programs_save_them(name):
    assert StandardChessGame.from_text((CASES / name).read_text()).fen() == EXPECTED[name]["fen"]


@pytest.mark.parametrize(
    ("tail", "counts"),
    [
        (' bm Kd2 Kf2; id "a; hmvc 9";', "0 1"),
        (" hmvc 3; fmvn 40;", "3 40"),
        (" 3 40 bm e4;", "3 40"),
        (" 3 40 ;D1 6 ;D2 30", "3 40"),
        (" noop;", "0 1"),
        (";", "0 1"),
    ],
)
def test_epd_operations_are_passed_over_but_for_the_counts(tail, counts):
    assert StandardChessGame.from_text(ENDING + tail).fen() == f"{ENDING} {counts}"


def test_a_file_of_positions_is_not_taken_for_its_first():
    with pytest.raises(ValueError, match="more than one position"):
        StandardChessGame.from_text(f"{ENDING} bm e4;\n{ENDING} bm e3;")


@pytest.mark.parametrize("notation", ["fen", "shredder_fen"])
def test_no_chess960_start_loses_its_castling(notation):
    for number in range(960):
        board = chess.Board.from_chess960_pos(number)
        fen = getattr(board, notation)()
        if board.king(chess.WHITE) == chess.E1 and board.rooks == chess.BB_CORNERS:
            assert " KQkq " in StandardChessGame.from_fen(fen).fen()
        else:
            with pytest.raises(ValueError, match="Chess960"):
                StandardChessGame.from_fen(fen)


def test_a_chess960_position_is_played_where_no_castling_is_asked_for():
    placement = "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN"
    assert StandardChessGame.from_fen(f"{placement} w -").fen() == f"{placement} w - - 0 1"
    assert StandardChessGame.from_fen(f"{placement} w").fen() == f"{placement} w - - 0 1"
    assert ConcreteChessGame.from_fen(f"{placement} w KQkq").fen() == f"{placement} w - - 0 1"


@pytest.mark.parametrize(
    ("placement", "rights"),
    [("r4rk1/8/8/8/8/8/8/R4RK1", "-"), ("r3k2r/8/8/8/8/8/8/R3KR2", "Qkq")],
)
def test_rights_left_over_from_an_ordinary_game_are_still_dropped(placement, rights):
    assert StandardChessGame.from_fen(f"{placement} w KQkq").fen().split()[2] == rights


@pytest.mark.parametrize(
    ("before", "text", "hint"),
    [
        ("e4 e5 Nf3", "bc5", "Did you mean Bc5?"),
        ("", "bc4", "A bishop is a capital B."),
        ("e4", "E5", "Did you mean e5?"),
        ("", "E5", "squares are in lower case, as in e4 and Nf3."),
        ("", "NF3", "Did you mean Nf3?"),
        ("", "E2-E4", "Did you mean e4?"),
        ("", "e2 e4", "Did you mean e4?"),
        ("", "1. e4", "Did you mean e4?"),
        ("", "♘f3", "Did you mean Nf3?"),
        ("", "Kf3", "Did you mean Nf3?"),
        ("", "knight to f3", "Did you mean Nf3?"),
        ("e4 d5", "d5", "Did you mean exd5?"),
        ("e4 d5", "xd5", "Did you mean exd5?"),
        ("e4 d5", "exd", "Did you mean exd5?"),
        ("e4 a6 c4 d5", "d5", "Did you mean cxd5 or exd5?"),
        ("b4 c5", "Bxc5", "Did you mean bxc5?"),
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", "castle", "Did you mean O-O?"),
        ("", "Ke3", "has no king that can move so."),
    ],
)
def test_a_near_miss_is_not_played_but_says_what_to_type(before, text, hint):
    game = StandardChessGame()
    for move in before.split():
        game.play(move)
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(text)
    assert str(refusal.value).endswith(hint)
