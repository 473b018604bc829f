import json
import random
import re
from pathlib import Path

import chess
import chess.pgn
import pytest

from chessgame.pgn.reading import Fault, read_games
from chessgame.pgn.splitting import split_games
from club.base.text_files import read_text

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
TAGS = '[Event "E"]\n[White "A"]\n[Black "B"]\n\n'
CLEAN = TAGS + "1. e4 d5 2. exd5 Nf6 3. Bb5+ c6 4. Nf3 cxb5 5. O-O 1/2-1/2\n"


def read(data):
    data = data if isinstance(data, bytes) else data.encode()
    results = read_games(split_games(read_text(data, "PGN"), 10_000))
    return [r for r in results if not isinstance(r, Fault)], [
        r for r in results if isinstance(r, Fault)
    ]


def ucis(game):
    return " ".join(move.uci for move in game.moves)


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "prose.pgn"])
def test_files_as_people_save_them(name):
    games, faults = read((CASES / name).read_bytes())
    expected = EXPECTED[name]
    assert [(game.tags.get("White"), ucis(game)) for game in games] == [
        (game.get("white"), game["moves"]) for game in expected["games"]
    ]
    assert [expected["error_naming"] in fault.detail for fault in faults] == [True] * (
        "error_naming" in expected
    )


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-16", "utf-16-le", "utf-8-sig")),
        *(CLEAN.replace("\n", end) for end in ("\r", "\r\r\n", " ", "\n\n")),
        *(CLEAN.replace(". ", dot) for dot in (".", " . ", " ", ".\n", ".\xa0")),
        *(CLEAN.replace("O-O", castle) for castle in ("0-0", "o-o", "O–O", "OO", "Kg1", "e1g1")),
        *(CLEAN.replace("1/2-1/2", draw) for draw in ("½-½", "½–½", "1/2", "0.5-0.5", "1/2 - 1/2")),
        *(
            CLEAN.replace("Nf6", move)
            for move in ("Nf6!?", "Ng8-f6", "♞f6", "Nf6 +=", "Nf6± $14", "Nf6 N", "Nf6,")
        ),
        *(
            CLEAN.replace("exd5", move)
            for move in ("ed5", "e×d5", "e4:d5", "exd5 2...", "exd5 2. ...", "exd5 2…")
        ),
        CLEAN.replace(
            "d5 2.",
            "d5 {a 1-0 (b\n[%eval 1] ;} (1... e5 {)} (1... c5 *) 2. Qh9) ; 2. d4 {\n% 2. c4\n2.",
        ),
        CLEAN.replace('[White "A"]', "[ white  “A” ]").replace('"B"', "B"),
        CLEAN.replace("[Black", '[Variant "Standard"][Annotator "say "hi" [x]"]\n[Black'),
        *(CLEAN.replace("Nf6", f"Nf6 {mark}") for mark in ("[#]", "[Diagram]", "[%clk 0:01:00]")),
        CLEAN.replace("Nf6", "♞ f6"),
        CLEAN.replace("O-O ", "O-O!"),
        "> " + CLEAN.replace("\n", "\n> "),
        f"Subject: [club] round 1\n{CLEAN}I think 2. Nc3 was better than exd5.\n[image: logo]",
        f"From the club night\n```\n{CLEAN}```\nBest wishes\n\x1a",
    ],
    ids=lambda data: ascii(data[-70:]),
)
def test_habits_of_writing_change_nothing(data):
    ([game], faults), ([clean], _) = read(data), read(CLEAN)
    assert (ucis(game), game.result, faults) == (ucis(clean), "1/2-1/2", [])
    assert (game.tags["White"], game.tags["Black"]) == ("A", "B")


@pytest.mark.parametrize(
    ("bad", "line", "words"),
    [
        (TAGS + "1. e4 e5\n2. Ke3 *", 6, "Ke3"),
        (TAGS + "1. e4 e5 2. Cf3 *", 5, "Cf3"),
        (TAGS + "1. Nf3 a6 2. d3 b6 3. Nd2 *", 5, "ambiguous"),
        (TAGS + "1. e4 e5 3. Nf3 *", 5, "move 2 was expected"),
        (TAGS + "1. e4 {open e5 2. Nf3 *", 5, "not closed"),
        (TAGS + "1. e4 {open e5 2. Nf3 {shut} Nc6 *", 5, "not closed"),
        (TAGS + "1. e4 (1. d4 e5 *", 5, "not closed"),
        (TAGS + "1. e4 ) e5 *", 5, "no variation"),
        (TAGS + "1. e4 " + "(" * 100_000, 5, "nested"),
        (TAGS + "1. e4 e5 1-0 2. Nf3", 5, "after the game"),
        (TAGS + "1. f3 e5 2. g4 Qh4 1-0", 5, "the last position"),
        (TAGS + "1. e4 1-0\nAnd then: d4 d5 c4", 6, "after the game"),
        (TAGS + "1. e4 e5 [1... c5 2. Nf3] 2. Nf3 1-0", 5, "a variation is written"),
        (TAGS + "1. e4 e5\n[Better is c5]\n2. Nf3 1-0", 6, "a variation is written"),
        (TAGS + "1. d4 d5 2. Pc3 Pf6 1-0", 5, "knight"),
        (TAGS + "1. e4 e5 2. N f3 *", 5, "knight"),
        (TAGS + "1. e4 e5 2. ♘\nf3 *", 5, "♘"),
        (TAGS + "1. e4 e5; 2. Nf3 Nc6 1-0", 5, "makes a comment"),
        (TAGS + "1. e4 e5 2.", 5, "cut short"),
        ('[PlyCount "40"]\n1. e4 e5', 1, "cut short"),
        ('[Result "0-1"]\n1. e4 1-0', 2, "the Result tag"),
        ('[Variant "Crazyhouse"]\n1. e4 *', 1, "does not play Crazyhouse"),
        ('[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', 1, "king"),
        ('[FEN "4k3/8/8/8/8/8/4P3/4K3 w\n1. e4 *', 1, "a tag is written"),
        ('[SetUp "1"]\n1. e4 *', 1, "FEN tag"),
    ],
    ids=lambda value: ascii(value)[-40:],
)
def test_a_wrong_game_is_named_with_its_line_and_the_others_arrive(bad, line, words):
    games, [fault] = read(f"{CLEAN}{bad}\n{CLEAN}")
    assert (len(games), fault.game, fault.line) == (2, 2, line + CLEAN.count("\n"))
    assert words in fault.detail


def test_games_without_tags_follow_one_another():
    games, faults = read("1. e4 e5 1-0 1. d4 0-1\n\n1. c4 *")
    assert ([game.result for game in games], faults) == (["1-0", "0-1", None], [])


def random_game(rng):
    board = chess.Board()
    while len(board.move_stack) < 40 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    game = chess.pgn.Game.from_board(board)
    for node in list(game.mainline())[::9]:
        node.comment = "a remark"
        node.parent.add_variation(rng.choice(list(node.parent.board().legal_moves)))
    return str(game) + "\n\n", " ".join(move.uci() for move in board.move_stack)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_a_damaged_file_never_gives_another_game_without_an_error(seed):
    """Damage that leaves a whole legal game, such as e4 becoming e3, is beyond any reader."""
    rng = random.Random(seed)
    texts, moves = zip(*(random_game(rng) for _ in range(3)), strict=True)
    text = "".join(texts)
    words = [match.span() for match in re.finditer(r"\S+", text)]
    for _ in range(60):
        start, end = rng.choice(words[:-6])
        junk = rng.choice(
            ["", "", text[start:end] + " " + text[start:end], *'{}()[]"', "Zz9", "1-0", "\n\n"]
        )
        damaged = text[:start] + junk + text[rng.choice([start, end]) if junk else end :]
        games, faults = read(damaged)
        place = damaged[max(0, start - 40) : start + 40]
        for game in games:
            # With its last move gone, a game is simply a shorter one.
            assert any(ucis(game) in (each, each.rpartition(" ")[0]) for each in moves) or faults, (
                place
            )
        assert len(games) == 3 or faults, place
        read_games(split_games(bytes(rng.sample(damaged.encode(), 400)).decode(), 100))
