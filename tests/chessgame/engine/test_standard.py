import json
import random

import chess
import pytest

from benchmarks.perft import POSITIONS
from chessgame.engine import ChessboardPoint, ChessColor, IllegalMoveError, StandardChessGame
from chessgame.engine.perft import perft

FENS = {name: fen for name, (fen, _) in POSITIONS.items()}
CASTLING = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTING = "8/5P2/8/8/8/k7/8/K7 w - - 0 1"


def after(moves, fen=chess.STARTING_FEN):
    game = StandardChessGame.from_fen(fen)
    for move in moves.split():
        game.play(move)
    return game


# Counts from the Chess Programming Wiki's "Perft Results".
@pytest.mark.parametrize(
    ("fen", "depth", "count"),
    [
        (FENS["opening"], 4, 197_281),
        (FENS["kiwipete"], 3, 97_862),
        (FENS["endgame"], 5, 674_624),
        (FENS["promotions"], 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62_379),
        (FENS["middlegame"], 3, 89_890),
        pytest.param(FENS["opening"], 5, 4_865_609, marks=pytest.mark.slow),
        pytest.param(FENS["kiwipete"], 4, 4_085_603, marks=pytest.mark.slow),
    ],
)
def test_perft_matches_the_published_count(fen, depth, count):
    game = StandardChessGame.from_fen(fen)
    assert perft(game.board, depth) == count
    assert game.fen() == fen


def oracle_outcome(board):
    if outcome := board.outcome():
        winner = {True: ChessColor.WHITE, False: ChessColor.BLACK, None: ChessColor.NONE}
        return winner[outcome.winner], outcome.termination.name.lower()
    if board.is_fifty_moves():
        return ChessColor.NONE, "fifty_moves"
    return (ChessColor.NONE, "repetition") if board.is_repetition(3) else None


@pytest.mark.parametrize("seed", range(40))
def test_random_games_agree_with_python_chess(seed):
    rng = random.Random(seed)
    fen = rng.choice(list(FENS.values()))
    game, oracle = StandardChessGame.from_fen(fen), chess.Board(fen)
    while True:
        moves = sorted(map(str, game.legal_moves()))
        assert moves == sorted(move.uci() for move in oracle.legal_moves)
        assert (game.fen(), game.is_check()) == (oracle.fen(), oracle.is_check())
        assert game.can_win(ChessColor.WHITE) != oracle.has_insufficient_material(chess.WHITE)
        assert game.can_win(ChessColor.BLACK) != oracle.has_insufficient_material(chess.BLACK)
        assert game.outcome() == oracle_outcome(oracle)
        if game.outcome():
            break
        uci = rng.choice(moves)
        san = oracle.san(oracle.parse_uci(uci))
        assert game.san(game.parse(uci)) == san
        assert str(game.play(rng.choice([uci, san]))) == uci
        oracle.push_uci(uci)
        if rng.random() < 0.2:
            key = game.board.key
            game = StandardChessGame.from_snapshot(json.loads(json.dumps(game.snapshot())))
            assert game.board.key == key


def test_random_positions_are_refused_exactly_when_python_chess_finds_them_impossible():
    rng, refused = random.Random(1), 0
    for _ in range(3000):
        oracle = chess.Board(None)
        symbols = ["K", "k", *rng.choices("QRBNPqrbnp", k=rng.randint(0, 9))]
        for square, symbol in zip(rng.sample(range(64), len(symbols)), symbols, strict=True):
            oracle.set_piece_at(square, chess.Piece.from_symbol(symbol))
        try:
            StandardChessGame.from_fen(oracle.fen())
        except ValueError:
            refused += 1
            assert not oracle.is_valid(), oracle.fen()
        else:
            assert oracle.is_valid(), oracle.fen()
    assert 0 < refused < 3000


def test_an_unusable_en_passant_square_does_not_make_a_position_different():
    assert after("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").outcome() is None
    assert after("e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").outcome().reason == "repetition"


def test_a_usable_en_passant_square_does():
    game = after("e4 Nf6 e5 d5 Bc4 Nc6 Bf1 Nb8 Bc4 Nc6 Bf1 Nb8")
    assert game.outcome() is None
    game.play("Bc4")
    assert game.outcome() == (ChessColor.NONE, "repetition")


def test_a_repetition_one_move_away_has_not_happened():
    assert after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1").outcome() is None


def test_mate_comes_before_fifty_moves():
    fen = "8/8/2p5/3b1K1k/4p3/4PpR1/5P2/8 w - - 99 113"
    assert after("Rh3", fen).outcome() == (ChessColor.WHITE, "checkmate")
    assert after("Rg1", fen).outcome() == (ChessColor.NONE, "fifty_moves")


def test_without_claims_play_goes_on_to_the_fifth_occurrence():
    game = StandardChessGame()
    game.claims_draws = False
    for move in ["Nf3", "Nf6", "Ng1", "Ng8"] * 4:
        game.play(move)
    assert game.outcome().reason == "repetition"
    assert game.move_chess(6, 4, 4, 4) is False


def test_stored_position_keys_never_change():
    assert after("Nf3").snapshot()["history"] == [315987317662409466]


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("4k3/8/8/8/8/8/4R3/4K3 w - - 0 1", "Black is in check, but it is White's move"),
        ("8/8/8/8/8/8/8/4K3 w - - 0 1", "Black needs exactly one king"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawn on a8"),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1", "more than eight pawns"),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - - 0 1", "more pieces"),
        ("4k3/8/8/8/8/8/8/r3K2r w - - 0 1", "no single move"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", "8 ranks"),
        ("4k3/8/8/8/8/8/7/4K3 w - - 0 1", "Rank 2 has 7"),
        ("4k3/8/8/8/8/8/8/4X3 w - - 0 1", "'X'"),
        ("4k3/8/8/8/8/8/8/4K2R", "side to move"),
        ("4k3/8/8/8/8/8/8/4K2R w X", "Castling"),
        ("4k3/8/8/8/8/8/8/4K2R w - e9", "en passant"),
        ("4k3/8/8/8/8/8/8/4K2R w - - -1 1", "halfmove clock"),
        ("", "empty"),
    ],
)
def test_a_bad_position_is_refused_with_the_cause(fen, cause):
    with pytest.raises(ValueError, match=cause):
        StandardChessGame.from_fen(fen)


def test_rights_that_the_pieces_contradict_are_dropped():
    game = StandardChessGame.from_fen("4k3/8/8/8/8/8/8/4KR2 w K e6 0 1")
    assert game.fen() == "4k3/8/8/8/8/8/8/4KR2 w - - 0 1"


ROWS = ["R___K__R", *["________"] * 6, "r___k__r", "w"]


@pytest.mark.parametrize(
    "text",
    [
        f"  {CASTLING}\r\n\r\n",
        CASTLING.removesuffix(" 0 1"),
        CASTLING.replace(" ", "\xa0"),
        f'[FEN "{CASTLING}"]',
        "\ufeff" + "\r\n".join(ROWS),
        "\n" + "  \n\n".join(ROWS) + "\n",
        "\r".join(" ".join(row) for row in ROWS),
    ],
)
def test_a_position_reads_the_same_however_it_was_pasted(text):
    assert StandardChessGame.from_text(text).fen() == CASTLING


@pytest.mark.parametrize(
    ("fen", "text", "uci"),
    [
        (CASTLING, "e1h1", "e1g1"),
        (CASTLING, "e1a1", "e1c1"),
        (CASTLING, "0-0", "e1g1"),
        (CASTLING, "O-O-O+", "e1c1"),
        (CASTLING, "Ra1xa8!?", "a1a8"),
        (CASTLING, " kd2 ", "e1d2"),
        (CASTLING, "E1E2", "e1e2"),
        (PROMOTING, "f8=N", "f7f8n"),
        (PROMOTING, "f8R", "f7f8r"),
        (PROMOTING, "f7f8Q", "f7f8q"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "exd6e.p.", "e5d6"),
    ],
)
def test_other_spellings_are_read(fen, text, uci):
    assert after(text, fen).last_move == uci


@pytest.mark.parametrize(
    ("fen", "text", "hint"),
    [
        (CASTLING, "0000", "no passing"),
        (CASTLING, "--", "no passing"),
        (CASTLING, "Sf3", "not a move"),
        (CASTLING, "", "not a move"),
        (CASTLING, "a8a7", "no piece on a8"),
        (CASTLING, "e1e2q", "does not promote"),
        (PROMOTING, "f7f8", "f7f8q"),
        (PROMOTING, "f8=K", "q, r, b or n"),
        (PROMOTING, "Ka2", "in check"),
        (PROMOTING, "O-O", "cannot castle"),
        ("4k3/8/8/8/8/8/4K3/R6R w - - 0 1", "Rd1", "Rad1 or Rhd1"),
        ("4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1", "d5", "no pawn"),
    ],
)
def test_a_refused_move_gives_a_hint_and_changes_nothing(fen, text, hint):
    game = StandardChessGame.from_fen(fen)
    with pytest.raises(IllegalMoveError, match=hint):
        game.play(text)
    assert game.fen() == fen


def test_the_assignments_methods_follow_the_standard_rules():
    pinned = StandardChessGame.from_fen("4r1k1/8/8/8/8/8/4N3/4K3 b - - 0 1")
    assert pinned.get_can_move_points(ChessboardPoint(6, 4)) == []
    game = StandardChessGame.from_fen(PROMOTING)
    assert game.get_can_move_points(ChessboardPoint(1, 5)) == [ChessboardPoint(0, 5)]
    assert game.move_chess(1, 5, 0, 5)
    assert str(game.get_chess(0, 5)) == "q"


def test_captured_lists_what_was_taken_and_no_promoted_pawn():
    assert after("e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=Q").captured == ["p", "p", "p", "r"]
