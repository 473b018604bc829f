"""The engine's game as its players are told it, on the server and in the bot lab alike."""

from collections.abc import Iterable
from typing import Any

from club.base.plays import Played, Result

from .engine import ChessColor, Move
from .engine.board_game import BoardGame
from .engine.color import COLORS


def state_for(game: BoardGame) -> dict[str, Any]:
    return {
        "fen": game.fen(),
        "check": game.is_check(),
        "last_move": game.last_move,
        "captured": list(game.captured),
    }


def legal_actions(moves: Iterable[Move]) -> list[str]:
    return sorted([move.uci for move in moves])


def apply(game: BoardGame, move: Move) -> Played:
    san = game.san(move)
    # The host asks for the outcome after each move. An imported game may have gone past it.
    game.push(move)
    return Played(move.uci, {"san": san})


def result(game: BoardGame) -> Result | None:
    outcome = game.outcome()
    if outcome is None:
        return None
    drawn = outcome.winner is ChessColor.NONE
    return Result(() if drawn else (COLORS.index(outcome.winner),), outcome.reason)
