"""From a game's options to its engine."""

from collections.abc import Mapping
from typing import Any

from .engine import ConcreteChessGame, StandardChessGame
from .engine.board_game import BoardGame

RULES: dict[str, type[BoardGame]] = {"standard": StandardChessGame, "classroom": ConcreteChessGame}


def new_game(options: Mapping[str, Any]) -> BoardGame:
    rules = RULES[options["rules"]]
    return rules.from_text(options["position"]) if options.get("position") else rules()
