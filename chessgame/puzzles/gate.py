"""What leaves the server of a puzzle. Only `answer` holds any of its answer."""

from collections.abc import Sequence

from club.accounts.models import User
from club.games.playable import Json

from ..engine import StandardChessGame
from ..letters import localised
from ..trees.tree import Node, step
from . import access
from .mistakes.wording import prompt_for
from .models import Puzzle, Source


def question(puzzle: Puzzle, reader: User) -> Json:
    is_mistake = puzzle.source == Source.CLUB
    return {
        "id": puzzle.pk,
        "fen": puzzle.fen,
        "rating": puzzle.rating,
        "source": puzzle.source,
        "themes": puzzle.themes.split(),
        "prompt": prompt_for(puzzle, reader) if is_mistake else puzzle.prompt,
        "last_move": puzzle.lead_in or None,
        "fen_before": puzzle.before or None,
        "game": puzzle.mistake.game_id if is_mistake else None,
    }


def answer(puzzle: Puzzle, reader: User) -> Json:
    access.require_answer(reader, puzzle)
    solution, *others = puzzle.lines
    seconds = [steps(puzzle.fen, line) for line in unheeded(puzzle)]
    is_checking = puzzle.source == Source.OWN and puzzle.second_solutions is None
    return {
        "id": puzzle.pk,
        "solution": steps(puzzle.fen, solution),
        "other_answers": [steps(puzzle.fen, line) for line in others],
        "second_solutions": None if is_checking else seconds,
    }


def unheeded(puzzle: Puzzle) -> list[list[str]]:
    """The second solutions that it does not accept."""
    return [
        line
        for line in puzzle.second_solutions or ()
        if all(accepted[: len(line)] != line for accepted in puzzle.lines)
    ]


def steps(fen: str, moves: Sequence[str]) -> list[Json]:
    game = StandardChessGame.from_fen(fen)
    return [step(game, move).as_json() for move in moves]


def board(fen: str) -> Json:
    """With the legal moves as bare squares. In SAN, a mate would stand out."""
    game, targets = StandardChessGame.from_fen(fen), dict[str, list[str]]()
    for move in sorted(move.uci for move in game.legal_moves()):
        targets.setdefault(move[:2], []).append(move[2:])
    return Node.of(game).as_json() | {"targets": targets}


def written(line: Sequence[Json]) -> str:
    """Steps as people read them: "1… Qxh2+ 2. Kxh2"."""
    parts: list[str] = []
    for index, each in enumerate(line, start=" w " in line[0]["fen"]):
        number = f"{index // 2 + 1}.\u00a0" if index % 2 == 0 else "" if parts else "1…\u00a0"
        parts.append(number + each["san"])
    return localised(" ".join(parts))
