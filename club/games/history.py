"""Reading a game's log."""

from collections.abc import Iterable, Iterator

from django.db.models import Q

from .models import Game, Move


def standing(entries: Iterable[Move]) -> list[Move]:
    """Of a stretch of the log, the steps that were not taken back."""
    steps: list[Move] = []
    for entry in entries:
        if entry.type in Move.STEPS:
            steps.append(entry)
        elif entry.type == Move.Type.TAKEBACK:
            steps = [step for step in steps if step.ply <= entry.ply]
    return steps


def standing_moves(game: Game, after: int = 0) -> list[Move]:
    """The moves beyond ply `after`, as they stood at the version that `game` holds."""
    entries = game.log.filter(Q(ply__gt=after) | Q(type=Move.Type.TAKEBACK))
    return standing(entries.filter(version__lte=game.version))


def replay(game: Game, moves: Iterable[Move]) -> Iterator[Game]:
    """One unsaved copy of the game, yielded at its start and again after each move."""
    copy = type(game)(
        options=game.options,
        seed=game.seed,
        commitment=game.commitment,
        status=game.status,
        started_at=game.started_at,
    )
    copy.start(len(game.seating))
    yield copy
    for move in moves:
        if move.type == Move.Type.MOVE:
            copy.apply(move.action)
        elif move.seat is not None:
            copy.leave(move.seat, move.action)
        yield copy


def rewound(game: Game, ply: int) -> Game:
    """An unsaved copy of the game as it was after that many of its moves."""
    *_, copy = replay(game, standing_moves(game)[:ply])
    return copy
