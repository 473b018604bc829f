"""Judging positions, in a worker process."""

from collections.abc import Mapping
from typing import Any

import chess.engine

from ..computer import Json, uci
from ..computer.lines import BUILT_IN, ENGINE_PATIENCE, MATE_SCORE, Line, ask_engine, searched_line
from ..computer.search import Limits, Search
from ..engine.board_game import BoardGame
from ..engine.options import RULES

BUILT_IN_LIMITS = Limits(seconds=5, nodes=20_000)
ENGINE_LIMIT = chess.engine.Limit(nodes=150_000, time=3)


def choose_reviewer(options: Mapping[str, Any]) -> str:
    if options["rules"] != "standard" or not uci.engine_path():
        return BUILT_IN
    with uci.engine(ENGINE_PATIENCE) as engine:
        return engine.id.get("name", "A UCI engine")[:60]


def judge(
    reviewer: str, rules: str, snapshot: Json, moves: list[str], to_the_end: bool
) -> tuple[list[Json], Json]:
    """A verdict on the position before each move, and perhaps the last; and the snapshot then."""
    game, judged = RULES[rules].from_snapshot(snapshot), []
    for move in moves:
        judged.append(_judged(reviewer, game))
        game.push(game.parse(move))
    if to_the_end:
        judged.append(_judged(reviewer, game))
    return judged, game.snapshot()


def _judged(reviewer: str, game: BoardGame) -> Json:
    """White's `score` and `mate`, the `best` move, and the `line` that begins with it."""
    line, sign = _verdict(reviewer, game), -1 if game.board.side else 1
    best = game.parse(line.moves[0]) if line.moves else None
    return {
        "score": sign * line.score,
        "mate": line.mate and sign * line.mate,
        "best": best and best.uci,
        "best_san": best and game.san(best),
        "line": line.moves,
    }


def _verdict(reviewer: str, game: BoardGame) -> Line:
    if not game.board.has_king(game.board.side):
        return Line(-MATE_SCORE, None, [])
    if not game.legal_moves():
        return Line(-MATE_SCORE if game.is_check() else 0, None, [])
    if reviewer == BUILT_IN:
        search = Search(game.board, BUILT_IN_LIMITS)
        return searched_line(search, search.run())
    return ask_engine(game.fen(), ENGINE_LIMIT, 1).lines[0]
