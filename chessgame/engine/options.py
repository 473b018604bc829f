"""From a game's options, or a bot's view of it, to its engine."""

from collections.abc import Mapping
from typing import Any

from .board_game import BoardGame
from .classroom import ConcreteChessGame
from .standard import StandardChessGame

RULES: dict[str, type[BoardGame]] = {"standard": StandardChessGame, "classroom": ConcreteChessGame}


def new_game(options: Mapping[str, Any]) -> BoardGame:
    rules = RULES[options["rules"]]
    return rules.from_text(options["position"]) if options.get("position") else rules()


def from_view(view: Mapping[str, Any]) -> BoardGame:
    """The game that a view shows. If the view has `moves`, the game knows its repetitions."""
    if "moves" not in view:
        return new_game({**view["options"], "position": view["state"]["fen"]})
    game = new_game(view["options"])
    for move in view["moves"]:
        game.push(move["action"])
    return game
