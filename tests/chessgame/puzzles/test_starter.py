import csv
import random
from collections import Counter
from importlib.resources import files

import chess
import chess.engine
import pytest

from chessgame.puzzles.models import Puzzle, Source
from chessgame.tactics import starter
from chessgame.tactics.solutions import Tactic
from chessgame.tactics.themes import MAIN
from tests.support.programs import need

with (files("chessgame.puzzles.database") / "starter.csv").open() as file:
    ROWS = list(csv.DictReader(file))


def tactic_of(row):
    return Tactic(row["FEN"], tuple(row["Moves"].split()))


def test_a_new_club_has_a_thousand_with_forty_of_each_main_theme(db):
    puzzles = Puzzle.objects.filter(source=Source.STARTER)
    themes = Counter(puzzles.values_list("tags__theme", flat=True))
    assert puzzles.count() >= 1000
    assert [theme for theme in MAIN if themes[theme] < 40] == []
    assert puzzles.filter(rating__lt=700).count() >= 100
    assert puzzles.filter(rating__gte=1400).count() >= 50


def test_its_themes_and_ratings_are_those_that_the_code_gives():
    for row in ROWS:
        found = starter.Found.of(tactic_of(row))
        assert found.themes == row["Themes"].split()
        assert found.rating == int(row["Rating"])


def test_every_move_is_legal_and_every_mate_is_one():
    for row in ROWS:
        board = chess.Board(row["FEN"])
        for move in row["Moves"].split():
            board.push_uci(move)
        assert board.is_checkmate() == ("mate" in row["Themes"].split())


@pytest.mark.slow
@pytest.mark.own_database
def test_stockfish_finds_each_move_of_a_sample_the_only_good_one():
    path, limit = need("stockfish", "/usr/games/stockfish"), chess.engine.Limit(nodes=400_000)
    with chess.engine.SimpleEngine.popen_uci(path) as engine:
        for row in random.Random(1).sample(ROWS, 25):
            board = chess.Board(row["FEN"])
            for ply, move in enumerate(map(chess.Move.from_uci, row["Moves"].split())):
                if ply % 2 and not board.san(move).endswith("#"):
                    best, *others = engine.analyse(board, limit, multipv=2, game=object())
                    assert best["pv"][0] == move
                    assert all(each["score"].relative < chess.engine.Cp(200) for each in others)
                board.push(move)


@pytest.mark.slow
def test_mining_is_a_function_of_the_seed(stockfish):
    once = starter.candidates("1 1")
    assert once
    starter.candidates("1 2")
    assert starter.candidates("1 1") == once
