"""A different start for each pair of games, so that bots without chance do not repeat one."""

import random
from functools import cache

from ..computer.openings import LINES
from ..engine import Move
from ..engine.board_game import BoardGame
from ..engine.options import new_game

# One step of a pawn changes the game, and spoils little.
STEPS = {f"{file}{ranks[0]}{file}{ranks[1]}" for file in "abcdgh" for ranks in ("23", "76")}


def opening(rules: str, seed: str, deal: int) -> tuple[str, ...]:
    """No position comes again until all have been used."""
    openings = _shuffled(rules, seed)
    return openings[deal % len(openings)]


@cache
def _shuffled(rules: str, seed: str) -> list[tuple[str, ...]]:
    openings = list(all_openings(rules))
    random.Random(seed).shuffle(openings)
    return openings


@cache
def all_openings(rules: str) -> list[tuple[str, ...]]:
    """Each line of the computer's repertoire, and then a pawn step by each side."""
    found = {}
    for line in LINES:
        game, sans = new_game({"rules": rules}), line.split()
        if rules == "classroom" and "O-O" in sans:
            sans = sans[: sans.index("O-O") // 2 * 2]
        moves = [str(game.play(san)) for san in sans]
        for white in _steps(game):
            game.push(white)
            for black in _steps(game):
                game.push(black)
                found[game.key()] = (*moves, str(white), str(black))
                game.pop()
            game.pop()
    return list(found.values())


def _steps(game: BoardGame) -> list[Move]:
    pieces = game.pieces()
    return [m for m in game.legal_moves() if pieces[m.source] in "Pp" and str(m) in STEPS]
