"""The built-in chess players."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.board import Board
from ..rules import new_game
from .search import best_move, evaluate

Json = dict[str, Any]


class ChessComputer:
    def levels(self) -> Mapping[int, str]:
        return {1: "Beginner", 2: "Casual", 3: "Keen"}

    def choose(self, level: int, view: Json, history: Sequence[Json], seed: int) -> str:
        return str(best_move(_board(view, history), level, random.Random(seed))[0])

    def accepts_draw(self, level: int, view: Json, history: Sequence[Json], seed: int) -> bool:
        board = _board(view, history)
        return evaluate(board) * (1 if board.side == view["you"] else -1) < -150


def _board(view: Json, history: Sequence[Json]) -> Board:
    """Replayed from the start, so that the search knows which positions would be repeated."""
    game = new_game(view["options"])
    for move in history:
        game.board.push(game.parse(move["action"]))
    return game.board
