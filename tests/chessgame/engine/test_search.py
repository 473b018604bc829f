"""What a searching bot uses, against python-chess."""

import random

import chess
import pytest

from chessgame.engine import (
    ACTIONS,
    ConcreteChessGame,
    IllegalMoveError,
    StandardChessGame,
    from_view,
)

# Castling, en passant and promotion are all near.
BUSY = "r3k2r/1P4p1/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 9"


def wander(game, rng, plies):
    while plies and game.legal_moves():
        game.push(move := rng.choice(game.legal_moves()))
        plies -= 1
        yield move


@pytest.mark.parametrize("rules", [StandardChessGame, ConcreteChessGame])
@pytest.mark.parametrize("seed", range(8))
def test_pop_undoes_all_that_push_did_on_a_game_and_on_its_copy(rules, seed):
    game, rng = rules.from_fen(BUSY), random.Random(seed)
    past, moves = [(game.snapshot(), game.key())], []
    for move in wander(game, rng, 60):
        moves.append(move)
        past.append((game.snapshot(), game.key()))
    twin = game.copy()
    for each in (twin, game):
        assert (each.snapshot(), each.key()) == past[-1]
        for move, before in zip(reversed(moves), reversed(past[:-1]), strict=True):
            assert each.pop() == move
            assert (each.snapshot(), each.key()) == before
        with pytest.raises(IndexError):
            each.pop()
        list(wander(each, rng, 20))


@pytest.mark.parametrize("seed", range(8))
def test_copies_pieces_and_keys_agree_with_python_chess(seed):
    game, board, rng, keys = (
        StandardChessGame.from_fen(BUSY),
        chess.Board(BUSY),
        random.Random(seed),
        {},
    )
    for _ in range(100):
        game = game.copy()
        assert set(map(str, game.legal_moves())) == set(map(str, board.legal_moves)) <= set(ACTIONS)
        pieces = {
            chess.square_mirror(at): piece.symbol() for at, piece in board.piece_map().items()
        }
        assert game.pieces() == pieces
        assert list(map(game.piece_at, range(64))) == list(map(pieces.get, range(64)))
        assert keys.setdefault(game.key(), board.epd()) == board.epd()
        assert StandardChessGame.from_fen(board.epd()).key() == game.key()
        for move in wander(game, rng, 1):
            board.push_uci(str(move))


def test_push_takes_text_and_refuses_a_move_out_of_turn():
    game = StandardChessGame()
    stale = game.parse("d4")
    game.push("e2e4")
    for move in (stale, "e7e4"):
        with pytest.raises(IllegalMoveError):
            game.push(move)
    assert (game.last_move, str(game.pop()), game.last_move) == ("e2e4", "e2e4", None)


def test_a_game_from_a_view_has_its_rules_and_knows_its_repetitions():
    shuffle = [{"action": action} for action in ("g1f3 g8f6 f3g1 f6g8 " * 2).split()]
    view = {"options": {"rules": "classroom"}, "state": {"fen": StandardChessGame().fen()}}
    assert (type(from_view(view)), from_view(view).outcome()) == (ConcreteChessGame, None)
    assert from_view(view | {"moves": shuffle}).outcome().reason == "repetition"
