"""Replaying a game's whole log through its engine, to check what the database says."""

import json
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from club.base.plays import Played, Result
from club.base.refusals import IllegalAction

from . import history
from .damage import UNREADABLE
from .models import Game, Move, Status
from .playable import Json


class Discrepancy(Exception):
    """Values are left out of its message, as they may be hidden cards."""


@dataclass
class Replay:
    """What the log alone says of a game."""

    snapshot: Json
    turn: int
    ply: int
    log_length: int
    result: Result | None
    checkpoints_agree: bool


def verify(game: Game) -> str | None:
    """The first thing that differs, or None."""
    try:
        _compare(game, replay_log(game))
    except Discrepancy as found:
        return str(found)
    return None


def replay_log(game: Game) -> Replay:
    """Raises `Discrepancy` if the log does not hold together."""
    try:
        return _replay_log(game)
    except UNREADABLE:
        raise Discrepancy(_("The game’s options or its log cannot be read.")) from None


def _compare(game: Game, replay: Replay) -> None:
    winners = [seat.index for seat in game.seating if seat.won]
    result = (winners, game.reason) if game.status == Status.FINISHED else None
    if (replay.log_length, replay.ply) != (game.log_length, game.ply):
        raise Discrepancy(_("The length of the log differs from the replay."))
    if not _same(replay.snapshot, game.snapshot):
        fault = _("The snapshot after move %(move)d differs from the replay.")
        raise Discrepancy(fault % {"move": game.ply})
    if not replay.checkpoints_agree:
        raise Discrepancy(_("A snapshot in the log differs from the replay."))
    if not _same(replay.result, result):
        raise Discrepancy(_("The result differs from the replay."))
    if game.is_playing and replay.turn != game.turn:
        raise Discrepancy(_("The seat to act differs from the replay."))


def _replay_log(game: Game) -> Replay:
    if game.seed_digest != game.commitment:
        raise Discrepancy(_("The seed’s digest differs from the commitment."))
    copy = history.opening(game)
    snapshots: list[Json] = [copy.snapshot]
    result: Result | None = None
    entries, checkpoints_agree = list(game.log.filter(version__lte=game.version)), True
    for number, entry in enumerate(entries, 1):
        what = f"{entry.type} {entry.action}"
        where = {"entry": number, "move": len(snapshots), "what": what}
        if result and entry.type in Move.STEPS and not game.is_imported:
            fault = _("Entry %(entry)d (move %(move)d, %(what)s) comes after the end of the game.")
            raise Discrepancy(fault % where)
        try:
            result, agrees = _apply(copy, entry, snapshots, result)
        except IllegalAction:
            fault = _("Entry %(entry)d (move %(move)d, %(what)s) is not legal.")
            raise Discrepancy(fault % where) from None
        if not agrees or (entry.number, entry.ply) != (number, len(snapshots) - 1):
            fault = _("Entry %(entry)d (move %(move)d, %(what)s) differs from the replay.")
            raise Discrepancy(fault % where)
        checkpoints_agree &= entry.snapshot is None or _same(copy.snapshot, entry.snapshot)
    turn, ply = copy.seat_to_act(), len(snapshots) - 1
    return Replay(copy.snapshot, turn, ply, len(entries), result, checkpoints_agree)


def _apply(
    copy: Game, entry: Move, snapshots: list[Json], result: Result | None
) -> tuple[Result | None, bool]:
    """Replay one entry. Gives the result that then stands, and whether the engine agrees."""
    step: Result | Played
    match entry.type:
        case Move.Type.MOVE if copy.seat_to_act() != entry.seat:
            return result, False
        case Move.Type.MOVE:
            step = copy.apply(entry.action)
        case Move.Type.RESIGNATION | Move.Type.TIMEOUT if "winners" in entry.detail:
            step = Result(entry.detail["winners"], entry.type)
        case Move.Type.DEPARTURE | Move.Type.RESIGNATION | Move.Type.TIMEOUT:
            step = copy.leave(entry.seat or 0, entry.action or entry.type)
        case Move.Type.RETURN:
            step = copy.bring_back(entry.seat or 0)
        case Move.Type.TAKEBACK:
            del snapshots[entry.ply + 1 :]
            copy.restore(snapshots[-1])
            return None, True
        case Move.Type.AGREEMENT:
            step = Result((), "agreement")
        case Move.Type.RULING | Move.Type.IMPORT:
            winners, imported = entry.detail["winners"], entry.type == Move.Type.IMPORT
            reason = entry.detail["reason"] if imported else "adjudication"
            return None if winners is None else Result(winners, reason), True
        case _:
            return result, True
    if isinstance(step, Result):
        return step, True
    snapshots.append(copy.snapshot)
    unstored = set(copy.later_details).difference(entry.detail)
    detail = {name: value for name, value in step.detail.items() if name not in unstored}
    replayed = (step.action, detail, step.secret)
    return copy.outcome(), _same(replayed, (entry.action, entry.detail, entry.secret))


def _same(replayed: Any, stored: Any) -> bool:
    return json.dumps(replayed, sort_keys=True) == json.dumps(stored, sort_keys=True)
