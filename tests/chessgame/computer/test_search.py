import random

import pytest

from benchmarks.perft import POSITIONS
from chessgame.computer import ChessComputer, _affordable
from chessgame.computer.evaluation import Evaluator, enter, open_ledger
from chessgame.computer.levels import LEVELS
from chessgame.computer.search import DECIDED, Limits, Search
from chessgame.engine import ConcreteChessGame, StandardChessGame
from chessgame.engine.options import new_game

# Limits in nodes give the same search on any machine.
ENOUGH = Limits(seconds=600, nodes=20_000)


def best(fen, rules=StandardChessGame, moves=""):
    game = rules.from_fen(fen)
    for move in moves.split():
        game.play(move)
    before = game.snapshot()
    verdict = Search(game.board, ENOUGH).run()
    assert game.snapshot() == before
    return str(verdict.move), verdict.score


def ask(level, options, moves, seed=0):
    view = {"options": options, "ticking": False}
    return ChessComputer().choose(level, view, [{"action": move} for move in moves], seed, 0.3)


@pytest.mark.parametrize("fen", [fen for fen, _ in POSITIONS.values()])
def test_the_running_ledger_equals_a_fresh_count(fen):
    rng, board = random.Random(fen), StandardChessGame.from_fen(fen).board
    ledger = open_ledger(board)
    while (moves := board.legal_moves()) and len(board.history) < 300:
        move = rng.choice(moves)
        ledger = enter(ledger, board, move)
        board.push(move)
        assert ledger == open_ledger(board)


@pytest.mark.parametrize("fen", [fen for fen, _ in POSITIONS.values()])
def test_the_evaluation_favours_neither_colour(fen):
    placement, side = fen.split()[:2]
    mirrored = f"{'/'.join(placement.swapcase().split('/')[::-1])} {'b' if side == 'w' else 'w'}"
    boards = [StandardChessGame.from_fen(each).board for each in (fen, mirrored)]
    assert len({Evaluator(board).evaluate(open_ledger(board)) for board in boards}) == 1


@pytest.mark.parametrize(
    ("fen", "move", "mates"),
    [
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w - - 1 1", "d5d8", True),
        ("2r3k1/5Npp/8/3Q4/8/8/8/6K1 w - - 0 1", "f7h6", True),
        ("q3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1", "d5c7", False),
    ],
)
def test_tactics(fen, move, mates):
    found, score = best(fen)
    assert (found, score > DECIDED) == (move, mates)


def test_in_the_classroom_it_takes_a_king_and_guards_its_own():
    assert best("4k3/8/8/8/8/3q4/4R3/4KB2 w", ConcreteChessGame)[0] == "e2e8"
    assert best("k3r3/8/8/8/8/8/8/4K3 w", ConcreteChessGame)[0] != "e1e2"


def test_it_shuns_a_repetition_when_ahead_and_seeks_one_when_behind():
    fen = "6k1/5ppp/8/8/8/8/5PPP/1N2Q1K1 w"
    assert best("r5k1/5ppp/8/8/8/8/5PPP/1N2Q1K1 w", moves="Nc3 Rb8 Nb1 Ra8")[0] != "b1c3"
    assert best(fen.replace("6k1", "r5k1"), moves="Nc3 Rb8 Nb1") == ("b8a8", 0)


@pytest.mark.parametrize("level", [1, pytest.param(5, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "position", ["8/8/8/3k4/8/8/8/R3K3 w - - 0 1", "7K/8/8/8/3k4/8/8/7R w - - 0 1"]
)
def test_it_mates_with_king_and_rook(level, position):
    options = {"rules": "standard", "position": position}
    game, moves = new_game(options), []
    while not game.outcome():
        defence = Search(game.board, Limits(600, nodes=1000)).run().move if len(moves) % 2 else None
        moves.append(str(game.play(defence or ask(level, options, moves))))
    assert game.outcome().reason == "checkmate"


@pytest.mark.parametrize("rules", ["standard", "classroom"])
def test_it_varies_its_openings(rules):
    assert len({ask(4, {"rules": rules}, [], seed) for seed in range(12)}) > 1


def test_the_lowest_level_hangs_its_queen_and_a_middle_one_seldom():
    options = {"rules": "standard", "position": "4k3/8/2p5/3p4/8/8/3Q4/4K3 w"}
    blunders = [sum(ask(level, options, [], s) == "d2d5" for s in range(60)) for level in (1, 3)]
    assert blunders[0] > 3 >= blunders[1]


@pytest.mark.parametrize(("share", "overhead", "moves"), [(1, 0.03, 200), (0.1, 0.15, 120)])
def test_its_budget_outlasts_a_long_game_at_one_minute(share, overhead, moves):
    left = 60.0
    for _ in range(moves):
        view = {"ticking": True, "you": 0, "clocks": [left * 1000], "clock": {"increment": 0}}
        left -= min(_affordable(view, share) / share, LEVELS[5].limits.seconds) + overhead
    assert left > 0
