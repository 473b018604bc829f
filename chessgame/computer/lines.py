"""The best few lines of a position, from the built-in search or a UCI engine."""

import time
from functools import lru_cache
from typing import NamedTuple

import chess
import chess.engine

from ..engine.board import Board
from ..engine.move import Move
from ..engine.options import RULES
from . import uci
from .search import DECIDED, MATE, Limits, OutOfTime, Search, Verdict

BUILT_IN = "Parlour’s built-in computer"
MOST_LINES, LONGEST_LINE = 3, 10
# Stands for any forced mate.
MATE_SCORE = 10_000
# Seconds. At the lowest priority on a busy machine, even starting is slow.
ENGINE_PATIENCE = 40


class Line(NamedTuple):
    """As the side to move sees it."""

    score: int
    # In how many moves it mates or, if negative, is mated.
    mate: int | None
    moves: list[str]


class Found(NamedTuple):
    engine: str
    depth: int
    lines: list[Line]


def best_lines(rules: str, fen: str, seconds: float, use_uci: bool) -> Found:
    """Asked again for the same position, either engine goes on from what it remembers."""
    if use_uci:
        return ask_engine(fen, chess.engine.Limit(seconds), MOST_LINES)
    return _search_for(rules, fen).go_on(seconds)


def searched_line(search: Search, verdict: Verdict) -> Line:
    board, moves = search.board, list[str]()
    move: Move | None = verdict.move
    while move and len(moves) < LONGEST_LINE and move in board.legal_moves():
        moves.append(move.uci)
        board.push(move)
        known = search.table.get(board.key) if board.has_king(board.side) else None
        move = known.move if known and board.occurrences() == 1 else None
    for _ in moves:
        board.pop()
    if abs(verdict.score) < DECIDED:
        return Line(verdict.score, None, moves)
    # Under the classroom rules, taking the king is one move more.
    distance = (MATE - abs(verdict.score) + 1 + (not board.promotes)) // 2
    sign = 1 if verdict.score > 0 else -1
    return Line(sign * MATE_SCORE, sign * distance, moves)


def search_lines(fen: str, nodes: int, count: int) -> list[Line]:
    """The built-in search's best lines under the standard rules, the same on every machine."""
    search = _LineSearch(RULES["standard"].from_fen(fen).board, Limits(0, nodes=nodes), count)
    return search.go_on(float("inf")).lines


def ask_engine(fen: str, limit: chess.engine.Limit, count: int, afresh: bool = False) -> Found:
    """`afresh` has it forget what it was asked before."""
    game = object() if afresh else None
    with uci.engine(ENGINE_PATIENCE) as engine:
        count = count if "MultiPV" in engine.options else 1
        with engine.analysis(chess.Board(fen), limit, multipv=count, game=game) as analysis:
            told = [
                (info.get("multipv", 1), _engine_line(info))
                for info in analysis
                if info.get("pv") and "score" in info
            ]
        name, depth = engine.id.get("name", "A UCI engine")[:60], analysis.info.get("depth", 0)
    # A pass that was cut short may leave one move in two places, and a line with only its start.
    whole = {line.moves[0]: line.moves for _, line in told if len(line.moves) >= LONGEST_LINE // 2}
    lines: dict[str, Line] = {}
    for _, line in sorted(dict(told).items()):
        moves = line.moves if line.mate else whole.get(line.moves[0], line.moves)
        lines.setdefault(moves[0], line._replace(moves=moves))
    return Found(name, depth, sorted(lines.values(), key=lambda line: -line.score))


def _engine_line(info: chess.engine.InfoDict) -> Line:
    score, moves = info["score"].relative, info["pv"][:LONGEST_LINE]
    centipawns = score.score()
    if centipawns is None:
        centipawns = MATE_SCORE * (1 if score > chess.engine.Cp(0) else -1)
    return Line(centipawns, score.mate(), [move.uci() for move in moves])


class _LineSearch(Search):
    """Each pass finds the best move, then the best of the rest, and so on."""

    def __init__(self, board: Board, limits: Limits, count: int) -> None:
        super().__init__(board, limits)
        self.count = count
        self.moves = list(self.ordering.moves(None, 0, middlegame=True))
        self.verdict, self.found = Verdict(self.moves[0], 0, 0), Found(BUILT_IN, 0, [])

    def go_on(self, seconds: float) -> Found:
        deadline = time.monotonic() + seconds
        try:
            while self.found.depth < self.limits.depth:
                self.deadline = deadline if self.found.depth else float("inf")
                self._next_pass()
        except OutOfTime:
            while self.board.history:
                self.board.pop()
        return self.found

    def _next_pass(self) -> None:
        depth, rest, best, lines = self.found.depth + 1, list(self.moves), [], list[Line]()
        while rest and len(lines) < self.count:
            self._root(rest, depth, -2 * MATE, 2 * MATE, {})
            best.append(rest.pop(0))
            lines.append(searched_line(self, self.verdict))
        lines.sort(key=lambda line: -line.score)
        self.moves, self.found = best + rest, Found(BUILT_IN, depth, lines)


@lru_cache(32)
def _search_for(rules: str, fen: str) -> _LineSearch:
    return _LineSearch(RULES[rules].from_fen(fen).board, Limits(0), MOST_LINES)
