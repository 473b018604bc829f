"""Trees through PGN, with python-chess as the oracle."""

import random

import chess.pgn
import pytest

from chessgame.pgn.outline import Unreadable
from chessgame.pgn.splitting import split_games
from chessgame.pgn.tree_reading import read_tree
from chessgame.pgn.tree_writing import tree_text
from chessgame.trees import edits
from chessgame.trees.limits import OverLimit
from chessgame.trees.tree import Node, flatten, grow

from .conftest import CASES
from .trees import games_in, ours, random_game, theirs


def read(text):
    (section,) = split_games(text, 1)
    return read_tree(section)


def written(root):
    return tree_text({"ChapterName": "A", "FEN": root.fen, "Result": "*"}, root)


def movetext(text):
    return " ".join(written(read(text).root).partition("\n\n")[2].split())


@pytest.mark.parametrize("seed", range(60))
def test_a_random_tree_is_read_and_written_as_python_chess_has_it(seed):
    rng = random.Random(seed)
    game = random_game(rng)
    root = read(game.accept(chess.pgn.StringExporter(columns=rng.choice([None, 80])))).root
    assert ours(flatten(root)) == theirs(game)
    (again,) = games_in(written(grow(flatten(root))))
    assert theirs(again) == theirs(game)
    assert written(read(written(root)).root) == written(root)


@pytest.mark.parametrize("seed", range(25))
def test_random_edits_leave_the_tree_that_python_chess_is_left_with(seed):
    rng = random.Random(seed)
    game = random_game(rng)
    root = read(str(game)).root
    for _ in range(12):
        path, node = list(rng.choice(theirs(game))[0]), game
        for uci in path:
            node = node.variation(chess.Move.from_uci(uci))
        edit = {"type": rng.choice(["promote", "main-line", "delete", "move"]), "path": path}
        if edit["type"] == "move":
            if not (moves := sorted(node.board().legal_moves, key=str)):
                continue
            move = rng.choice(moves)
            edit["move"] = move.uci()
            if not node.has_variation(move):
                node.add_variation(move)
        elif edit["type"] == "delete" and path:
            node.parent.remove_variation(node)
        elif edit["type"] != "delete":
            for _ in path if edit["type"] == "main-line" else path[:1]:
                node.parent.promote_to_main(node)
                node = node.parent
        for _ in range(2):
            edits.apply("standard", root, edit)
    assert ours(flatten(root)) == theirs(game)


def test_a_lichess_study_is_read_as_python_chess_reads_it():
    text = (CASES / "lichess.pgn").read_text()
    trees = [read_tree(section).root for section in split_games(text, 2)]
    assert [ours(flatten(root)) for root in trees] == [theirs(game) for game in games_in(text)]
    assert trees[0].comment == "White to move.\nFind two targets."


def test_chessbases_wrapping_commands_and_null_moves_are_understood():
    root = read((CASES / "chessbase.pgn").read_text("cp1252")).root
    *_, fork = line = list(root.main_line())
    played, better = line[5].children
    assert root.commands == ["[%evp 0,10,20,25,30,18,22,15,15,-10,-12,-20, -18]"]
    assert played.comment == "Das erlaubt einen kleinen Trick, den jeder kennen muß."
    assert (played.glyphs, played.commands) == ([6], ["[#]"])
    assert (better.before, better.glyphs) == ("Besser ist", [142])
    assert better.shapes == ["Rc6", "Gb5c6", "Gf3e5"]
    assert [node.san for node in better.main_line()] == ["--", "Bxc6", "dxc6", "Nxe5"]
    assert fork.shapes == ["Yc4", "Ye4"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1. e4! e5?! 2. Nf3!! ± Nc6 N", "1. e4 $1 e5 $6 2. Nf3 $3 $16 Nc6 $146 *"),
        ("1. e4+- f5+/= 2. Qh5+! g6 =", "1. e4 $18 f5 $14 2. Qh5+ $1 g6 $10 *"),
        ("1. e4 f5 2. Qh5++- g6", "1. e4 f5 2. Qh5+ $18 g6 *"),
        ("{Intro} 1. e4 * {Outro}", "{ Intro } 1. e4 { Outro } *"),
        ("1. e4 ; to the end\ne5 *", "1. e4 { to the end } 1... e5 *"),
        ("1. e4 ({only words}) e5", "1. e4 { only words } 1... e5 *"),
        ("1. e4 (1. e4 {again} e5) 1... c5", "1. e4 { again } 1... c5 (1... e5) *"),
        ("1. e4 e5 ({If} 1... e5 2. d4 (2. c4)) *", "1. e4 e5 (1... e5 { If } 2. d4 (2. c4)) *"),
        ("1. e4 (1. d4 (1. c4)) (1. Nf3)", "1. e4 (1. d4) (1. c4) (1. Nf3) *"),
        ("1. e4 (1. d4 d5 1-0) e5", "1. e4 (1. d4 d5) 1... e5 *"),
        ("1. e4 e5 2. Sf3 (2. Lc4 Dh4)", "1. e4 e5 2. Nf3 (2. Bc4 Qh4) *"),
        ("1. e2 - e4! e7 - e5 (1... c7 - c5?)", "1. e4 $1 e5 (1... c5 $2) *"),
        ("1. e4 {[%clk 0:03:00] [%cal nonsense]}", "1. e4 { [%clk 0:03:00] [%cal nonsense] } *"),
        ("1. e4 e5 2. Kd5 1-0", "1. e4 e5 { Kd5 } *"),
        ("1. e4 {a {b} c}", "1. e4 { a (b) c } *"),
    ],
)
def test_other_spellings_lose_nothing(text, expected):
    assert movetext(text) == expected


@pytest.mark.parametrize(
    "comment",
    ["} 1. d4 {", "[%cal Ge2e4]", '\n\n\n[Event "x"]\n\n1. d4 *', "a\n% b", "\1\x1a", "[#]"],
)
def test_a_comment_stays_text(comment):
    root = read("1. e4 e5").root
    root.children[0].comment = f"So {comment} it is"
    (game,) = games_in(written(root))
    again = read(written(root)).root.children[0]
    assert [move.uci() for move in game.mainline_moves()] == ["e2e4", "e7e5"]
    assert game.next().arrows() == again.shapes == again.commands == []
    assert again.comment.endswith("it is")
    assert "\n\n\n" not in written(root)


@pytest.mark.parametrize(
    ("text", "line", "why"),
    [
        ("1. e4 e5\n(1... Ke7) 2. Nf3", 2, "“Ke7”: Ke7 is not legal"),
        ("1. e4 e5 (1... c5\n3. Nf3)", 2, "move 2 was expected"),
        ('[Event "A"]\n(1. d4) 1. e4', 2, "follows the move that it replaces"),
        ("1. e4 f5 2. Qh5+ --", 1, "in check cannot pass"),
        ("1. e4 " + "(1. d4 " * 51 + ")" * 51, 1, "nested at most 50 deep"),
    ],
)
def test_a_fault_in_a_variation_is_named_with_its_line(text, line, why):
    with pytest.raises(Unreadable) as refusal:
        read(text)
    assert why in refusal.value.detail
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("1. e4 " + "(1. d4) " * 6000, "at most 3000 moves"),
        ("1. e4 " + "-- " * 6000, "at most 3000 moves"),
        ("1. e4 " + "() " * 30_000, "at most 60000 moves, numbers, comments"),
        (f"1. e4 {{{'a' * 10_001}}}", "at most 10000 characters"),
        ("1. e4 " + " ".join(f"${n}" for n in range(1, 10)), "at most 8 glyphs"),
    ],
    ids=["moves", "passes", "brackets", "comment", "glyphs"],
)
def test_a_tree_past_a_limit_is_refused(text, why):
    with pytest.raises(OverLimit, match=why):
        read(text)


def test_reading_stops_at_the_comment_that_passes_a_limit():
    with pytest.raises(OverLimit, match="at most 10000 characters"):
        read("1. e4 " + "{a}" * 5001 + " (1. Ke2)")


def test_the_largest_tree_is_read_back_though_its_pgn_repeats_a_move():
    shuffle = "Nf3 Nf6 Ng1 Ng8 " * 375
    root = read(f"1. e4 ({shuffle}) e5 (e5 {shuffle.removesuffix('Ng1 Ng8 ')}) *").root
    assert len(flatten(root)) == 1 + 3000


def test_what_could_have_followed_joins_the_game_only_when_it_is_promoted():
    root = read("1. e4 e5 (1... e5 2. d4) 1-0").root
    assert [node.san for node in grow(flatten(root)).main_line()] == ["e4", "e5"]
    edits.apply("standard", root, {"type": "promote", "path": ["e2e4", "e7e5", "d2d4"]})
    assert written(root).endswith("\n1. e4 e5 2. d4 *\n")


def test_the_longest_line_goes_through_without_recursion():
    root = read("1. " + "Nf3 Nf6 Ng1 Ng8 " * 500).root
    again = read(written(grow(flatten(root)))).root
    assert isinstance(again, Node)
    assert len(list(again.main_line())) == 2000
