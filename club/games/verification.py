"""Replaying a game's whole log through its engine, to check what the database says."""

import json
from typing import Any

from club.base.refusals import IllegalAction

from . import history
from .models import Game, Move, Status
from .playable import Json, Played, Result


class Discrepancy(Exception):
    pass


def verify(game: Game) -> str | None:
    """The first thing that differs, or None."""
    try:
        _check(game)
    except Discrepancy as found:
        return str(found)
    return None


def _check(game: Game) -> None:
    _same("The seed's digest", game.seed_digest, game.commitment)
    copy = next(history.replay(game, []))
    snapshots: list[Json] = [copy.snapshot]
    result: Result | None = None
    entries = list(game.log.filter(version__lte=game.version))
    for number, entry in enumerate(entries, 1):
        where = f"Entry {number} (move {len(snapshots)}, {entry.type} {entry.action})"
        _same(f"{where}: its number", number, entry.number)
        if result and entry.type in Move.STEPS and not game.is_imported:
            raise Discrepancy(f"{where} comes after the end of the game.")
        try:
            result = _apply(copy, entry, snapshots, result, where)
        except IllegalAction:
            raise Discrepancy(f"{where} is not legal.") from None
        _same(f"{where}: the count of moves", len(snapshots) - 1, entry.ply)
    _same("The length of the log", len(entries), game.log_length)
    _same("The count of moves", len(snapshots) - 1, game.ply)
    _same(f"The snapshot after move {game.ply}", copy.snapshot, game.snapshot)
    winners = [seat.index for seat in game.seating if seat.won]
    _same("The result", result, (winners, game.reason) if game.status == Status.FINISHED else None)
    if game.is_playing:
        _same("The seat to act", copy.seat_to_act(), game.turn)


def _apply(
    copy: Game, entry: Move, snapshots: list[Json], result: Result | None, where: str
) -> Result | None:
    """Replay one entry, and give the result that then stands."""
    step: Result | Played
    match entry.type:
        case Move.Type.MOVE:
            _same(f"{where}: its seat", copy.seat_to_act(), entry.seat)
            step = copy.apply(entry.action)
        case Move.Type.RESIGNATION | Move.Type.TIMEOUT if "winners" in entry.detail:
            return Result(entry.detail["winners"], entry.type)
        case Move.Type.DEPARTURE | Move.Type.RESIGNATION | Move.Type.TIMEOUT:
            step = copy.leave(entry.seat or 0, entry.action or entry.type)
        case Move.Type.TAKEBACK:
            del snapshots[entry.ply + 1 :]
            copy.restore(snapshots[-1])
            return None
        case Move.Type.AGREEMENT:
            return Result((), "agreement")
        case Move.Type.RULING | Move.Type.IMPORT:
            winners, imported = entry.detail["winners"], entry.type == Move.Type.IMPORT
            reason = entry.detail["reason"] if imported else "adjudication"
            return None if winners is None else Result(winners, reason)
        case _:
            return result
    if isinstance(step, Result):
        return step
    _same(
        where, (step.action, step.detail, step.secret), (entry.action, entry.detail, entry.secret)
    )
    snapshots.append(copy.snapshot)
    return copy.outcome()


def _same(what: str, replayed: Any, stored: Any) -> None:
    """The values are left out of the message, as they may be hidden cards."""
    if json.dumps(replayed, sort_keys=True) != json.dumps(stored, sort_keys=True):
        raise Discrepancy(f"{what} differs from the replay.")
