"""Judging positions, in a worker process."""

from collections.abc import Mapping
from typing import Any

import chess
import chess.engine

from ..computer import Json, uci
from ..computer.search import DECIDED, Limits, Search
from ..engine.board_game import BoardGame
from ..engine.options import RULES

BUILT_IN = "Parlour’s built-in computer"
# Stands for any forced mate.
MATE_SCORE = 10_000
BUILT_IN_LIMITS = Limits(seconds=5, nodes=20_000)
ENGINE_LIMIT = chess.engine.Limit(nodes=150_000, time=3)
# Seconds. At the lowest priority on a busy machine, even starting is slow.
ENGINE_PATIENCE = 40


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
    """White's `score`, and the `best` move."""
    score, best = _verdict(reviewer, game)
    move = game.parse(best) if best else None
    white_score = -score if game.board.side else score
    return {"score": white_score, "best": best, "best_san": move and game.san(move)}


def _verdict(reviewer: str, game: BoardGame) -> tuple[int, str | None]:
    """The score for the side to move, and its best move."""
    if not game.board.has_king(game.board.side):
        return -MATE_SCORE, None
    if not game.legal_moves():
        return -MATE_SCORE if game.is_check() else 0, None
    if reviewer == BUILT_IN:
        move, score, _ = Search(game.board, BUILT_IN_LIMITS).run()
        return score if abs(score) < DECIDED else MATE_SCORE * (1 if score > 0 else -1), str(move)
    with uci.engine(ENGINE_PATIENCE) as engine:
        played = engine.play(chess.Board(game.fen()), ENGINE_LIMIT, info=chess.engine.INFO_SCORE)
    relative = played.info["score"].relative
    centipawns = relative.score()
    if centipawns is None:
        centipawns = MATE_SCORE * (1 if relative > chess.engine.Cp(0) else -1)
    return centipawns, str(played.move)
