"""Reading a game's log, at a cost that follows what is asked for and not the game's length."""

from collections.abc import Iterable, Iterator, Sequence

from django.db.models import QuerySet

from . import damage
from .models import Game, Move

# A step whose ply is a multiple of this keeps the snapshot that it led to.
CHECKPOINT_EVERY = 32
PAGE = 100


def standing(entries: Iterable[Move]) -> list[Move]:
    """Of a whole log, the steps that were not taken back."""
    steps: list[Move] = []
    for entry in entries:
        if entry.type in Move.STEPS:
            steps.append(entry)
        elif entry.type == Move.Type.TAKEBACK:
            del steps[entry.ply :]
    return steps


def entries(game: Game) -> Iterator[Move]:
    """The whole log as it stood at the version that `game` holds, read a page at a time."""
    for start in range(0, game.log_length, PAGE):
        page = game.log.filter(number__range=(start + 1, start + PAGE), version__lte=game.version)
        yield from page.defer("snapshot")


def steps(game: Game, after: int = 0, upto: int | None = None) -> Iterator[Move]:
    """The moves that stand, from ply `after` + 1 to `upto` or the last, read a page at a time."""
    last = game.ply if upto is None else min(upto, game.ply)
    for start in range(after, last, PAGE):
        page = _steps_between(game, start, min(start + PAGE, last)).defer("snapshot")
        # Of several steps with one ply, all but the latest were taken back.
        latest = {step.ply: step for step in page}
        yield from (latest[ply] for ply in sorted(latest))


def first_actions(games: Sequence[Game], count: int) -> dict[str, list[str]]:
    """So many of the moves that stand in each game, by its id, from one query."""
    found: dict[str, dict[int, str]] = {game.id: {} for game in games}
    moves = Move.objects.filter(game__in=list(found), type=Move.Type.MOVE, ply__lte=count)
    for game_id, ply, action in moves.values_list("game", "ply", "action"):
        found[game_id][ply] = action
    return {
        game.id: [action for ply, action in sorted(found[game.id].items()) if ply <= game.ply]
        for game in games
    }


def recent_steps(game: Game) -> list[Move]:
    """Enough of the last moves to hold one by every seat."""
    return list(steps(game, max(0, game.ply - CHECKPOINT_EVERY)))


def _steps_between(game: Game, after: int, upto: int) -> QuerySet[Move]:
    # Only the number is indexed. It runs ahead of the ply by at most all the other entries.
    numbers = (after + 1, upto + game.log_length - game.ply)
    found = game.log.filter(number__range=numbers, ply__range=(after + 1, upto))
    return found.filter(type__in=Move.STEPS, version__lte=game.version)


def opening(game: Game) -> Game:
    """An unsaved copy of the game before its first move."""
    copy = type(game)(
        options=game.options,
        seed=game.seed,
        commitment=game.commitment,
        status=game.status,
        started_at=game.started_at,
    )
    copy.start(len(game.seating))
    return copy


def checkpoint(game: Game, ply: int) -> Game:
    """An unsaved copy as it was at most a few moves before that ply. Its `ply` says when.

    Imports, and moves that release 0.1 stored, have no checkpoints, and give the opening.
    """
    copy, ply = opening(game), ply - ply % CHECKPOINT_EVERY
    step = _steps_between(game, ply - 1, ply).last() if ply else None
    if step and step.snapshot is not None:
        copy.restore(step.snapshot)
        copy.ply = ply
    return copy


def replay(game: Game, copy: Game, upto: int | None = None) -> Iterator[Game]:
    """Plays the game's moves on one copy, which is yielded as it comes and after each."""
    yield copy
    with damage.guard(game):
        for move in steps(game, copy.ply, upto):
            if move.type == Move.Type.MOVE:
                copy.apply(move.action)
            elif move.type == Move.Type.RETURN:
                copy.bring_back(move.seat or 0)
            elif move.seat is not None:
                copy.leave(move.seat, move.action)
            copy.ply = move.ply
            yield copy


def rewound(game: Game, ply: int) -> Game:
    """An unsaved copy of the game as it was after that many of its moves."""
    *_, copy = replay(game, checkpoint(game, min(ply, game.ply)), ply)
    return copy
