"""The chess players: levels 1 to 5 built in, and 6 to 8 on a UCI engine if there is one."""

import logging
import random
from collections.abc import Mapping, Sequence
from typing import Any

from ..engine.board import Board
from ..engine.options import new_game
from ..engine.words import gettext_lazy as _
from . import levels, uci
from .ladder import STEPS
from .levels import LEVELS
from .openings import book_move
from .search import Limits, Search
from .uci import UCI_LEVELS

logger = logging.getLogger(__name__)

Json = dict[str, Any]

# Kept back from the clock, for waiting in the queue and for the move to be saved.
RESERVE_SECONDS = 5
# It takes a draw when clearly worse, or when level after this many plies.
CLEARLY_WORSE = -150
LONG_GAME = 80


class ChessComputer:
    hint_level = max(LEVELS)
    steps = tuple(STEPS)

    def levels(self) -> Mapping[int, str]:
        built_in = {number: level.name for number, level in LEVELS.items()}
        outside = {number: level.name for number, level in UCI_LEVELS.items()}
        return built_in | outside if uci.engine_path() else built_in

    def objection(self, level: int, options: Json) -> str | None:
        if level in UCI_LEVELS and options["rules"] != "standard":
            return _("Levels 6 to 8 know only the standard rules. Choose a level from 1 to 5.")
        if level in UCI_LEVELS and not uci.engine_path():
            return _(
                "Levels 6 to 8 need a UCI engine, and this server has none. Its organiser can "
                "install Stockfish, or set PARLOUR_UCI_ENGINE to an engine's path."
            )
        return None

    def choose(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float = 1
    ) -> str:
        board, rng = _board(view, history), random.Random(seed)
        seconds = min(_affordable(view, share), share * LEVELS[5].limits.seconds)
        if level in UCI_LEVELS and not book_move(board, rng):
            moves = [move["action"] for move in history]
            try:
                return uci.choose_move(_start(view), moves, UCI_LEVELS[level], seconds)
            except uci.EngineFailed as error:
                logger.warning("The UCI engine failed, so level 5 moves instead: %s", error)
        strength = STEPS.get(level) or LEVELS.get(level, LEVELS[5])
        return str(levels.choose_move(board, strength, seconds, rng))

    def accepts_draw(
        self, level: int, view: Json, history: Sequence[Json], seed: int, share: float = 1
    ) -> bool:
        board = _board(view, history)
        score = Search(board, Limits(min(0.3 * share, _affordable(view, share)))).run().score
        score = score if board.side == view["you"] else -score
        dead_level = score <= 25 and (view["move_count"] >= LONG_GAME or board.halfmove_clock >= 30)
        return score < CLEARLY_WORSE or dead_level


def _affordable(view: Json, share: float) -> float:
    """Seconds for this move. A fixed part of what is left can never use it all.

    With a `share` of a core, the clock also runs while the other games in the queue think.
    """
    if not view["ticking"]:
        return float("inf")
    left, increment = view["clocks"][view["you"]] / 1000, view["clock"].get("increment", 0)
    spare = max(left - RESERVE_SECONDS - 1 / share, 0)
    return float(share * min(spare / 35 + 0.7 * increment, left / 10))


def _start(view: Json) -> str | None:
    """The position before the history's first move."""
    earlier = view.get("earlier_state")
    return str(earlier["fen"]) if earlier else view["options"].get("position")


def _board(view: Json, history: Sequence[Json]) -> Board:
    """Replayed, so that the search knows which positions would be repeated."""
    game = new_game({**view["options"], "position": _start(view)})
    for move in history:
        game.board.push(game.parse(move["action"]))
    return game.board
