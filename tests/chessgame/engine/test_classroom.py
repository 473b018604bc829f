import dataclasses
import random

import chess
import pytest

from chessgame import engine
from chessgame.engine import ChessboardPoint, ChessColor, ChessComponent, ConcreteChessGame

OPENING = ["RNBQKBNR", "PPPPPPPP", *["________"] * 4, "pppppppp", "rnbqkbnr", "w"]


def load(diagram):
    game = ConcreteChessGame()
    game.load_chess_game(diagram.split())
    return game


def targets(game, x, y):
    return [(point.x, point.y) for point in game.get_can_move_points(ChessboardPoint(x, y))]


def test_a_point_is_an_ordered_immutable_value():
    point = ChessboardPoint(4, 2)
    assert (point.get_x(), point.get_y(), str(point)) == (4, 2, "(4,2)")
    assert {point, ChessboardPoint(4, 2)} == {point}
    assert ChessboardPoint(1, 1) < ChessboardPoint(1, 3) < ChessboardPoint(2, 1)
    with pytest.raises(dataclasses.FrozenInstanceError):
        point.x = 0


def test_an_offset_off_the_board_is_none():
    assert ChessboardPoint(4, 2).offset(-1, 5) == ChessboardPoint(3, 7)
    assert ChessboardPoint(4, 2).offset(0, 6) is None
    assert ChessboardPoint(-3, 20).offset(3, -20) == ChessboardPoint(0, 0)


@pytest.mark.parametrize("abstract", [ChessComponent, engine.ChessGame])
def test_the_abstract_classes_cannot_be_built(abstract):
    with pytest.raises(TypeError):
        abstract()


@pytest.mark.parametrize(
    "name",
    [name for name in engine.__all__ if name.endswith("Component") and name != "ChessComponent"],
)
def test_a_loose_component_has_nowhere_to_go(name):
    assert getattr(engine, name)().can_move_to() == []


def test_a_new_game_holds_the_opening():
    game = ConcreteChessGame()
    assert game.get_chessboard_graph() == "\n".join(OPENING[:8])
    assert game.get_current_player() is ChessColor.WHITE
    king, gap = game.chess_components[0][4], game.chess_components[3][5]
    assert isinstance(king, engine.KingChessComponent)
    assert (str(king), king.chess_color, king.source) == (
        "K",
        ChessColor.BLACK,
        ChessboardPoint(0, 4),
    )
    assert isinstance(gap, engine.EmptySlotComponent)
    assert (gap.name, gap.chess_color, gap.source) == ("_", ChessColor.NONE, ChessboardPoint(3, 5))


def test_a_move_takes_the_piece_along():
    game = ConcreteChessGame()
    knight = game.get_chess(7, 6)
    assert game.move_chess(7, 6, 5, 5)
    assert game.get_chess(5, 5) is knight
    assert knight.source == ChessboardPoint(5, 5)
    assert game.get_current_player() is ChessColor.BLACK


@pytest.mark.parametrize(
    "move", [(1, 0, 2, 0), (4, 4, 3, 4), (6, 0, 3, 0), (6, 0, 6, 0), (-2, 0, 5, 0), (6, 0, 4, 8)]
)
def test_an_illegal_move_changes_nothing(move):
    game = ConcreteChessGame()
    assert game.move_chess(*move) is False
    assert game.snapshot() == ConcreteChessGame().snapshot()


def test_off_the_board_there_is_nothing():
    assert targets(ConcreteChessGame(), -1, 1) == []
    with pytest.raises(IndexError):
        ConcreteChessGame().get_chess(-1, 0)


def test_captured_pieces_are_counted_from_the_opening():
    game = load("_NB_KBN_ PPPPPPPP ________ ________ ________ ___qq___ pppp____ rnbqkbnr w")
    assert game.get_captured_chess(ChessColor.BLACK) == "Q 1\nR 2\n"
    assert game.get_captured_chess(ChessColor.WHITE) == "p 4\n"
    assert ConcreteChessGame().get_captured_chess(ChessColor.WHITE) == ""


def test_a_pawn_on_the_last_row_stays_a_pawn_with_no_moves():
    game = load("____K___ p_______ ________ ________ ________ ________ ________ ____k___ w")
    assert game.move_chess(1, 0, 0, 0)
    assert (str(game.get_chess(0, 0)), targets(game, 0, 0)) == ("p", [])


def test_a_king_may_be_captured_and_the_class_plays_on():
    game = load("R_______ ________ ________ ____K___ ____k___ ________ ________ ________ w")
    assert game.move_chess(4, 4, 3, 4)
    assert game.outcome() == (ChessColor.WHITE, "king_captured")
    with pytest.raises(engine.IllegalMoveError, match="over"):
        game.play("a8a7")
    assert game.move_chess(0, 0, 1, 0)


def test_no_move_is_a_stalemate():
    game = load("kp_____K pp______ ________ ________ ________ ________ ________ ________ w")
    assert game.outcome() == (ChessColor.NONE, "stalemate")


@pytest.mark.parametrize(
    ("line", "text"), [(1, "RNBQKBN"), (3, "___x____"), (8, "rnbqkbnrr"), (9, "white"), (8, "w")]
)
def test_a_malformed_board_names_its_line_and_changes_nothing(line, text):
    game = ConcreteChessGame()
    game.move_chess(6, 4, 4, 4)
    before = game.snapshot()
    with pytest.raises(ValueError, match=f"line {line}"):
        game.load_chess_game([*OPENING[: line - 1], text, *OPENING[line:]])
    assert game.snapshot() == before


@pytest.mark.parametrize(("lines", "line"), [([], 1), (OPENING[:8], 9), ([*OPENING, "b"], 10)])
def test_a_board_of_the_wrong_length_names_the_line(lines, line):
    with pytest.raises(ValueError, match=f"line {line}"):
        ConcreteChessGame().load_chess_game(lines)


@pytest.mark.parametrize("seed", range(15))
def test_moves_are_the_oracles_plain_pseudo_legal_ones(seed):
    rng, game = random.Random(seed), ConcreteChessGame()
    while not game.outcome():
        oracle = chess.Board(game.fen())
        assert oracle.ep_square is None
        assert not oracle.castling_rights
        moves = sorted(map(str, game.legal_moves()))
        assert moves == sorted({move.uci()[:4] for move in oracle.pseudo_legal_moves})
        move = game.parse(rng.choice(moves))
        assert game.play(game.san(move)) == move
