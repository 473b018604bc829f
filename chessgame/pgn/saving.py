"""Storing a game that has been read from a file."""

import json
import re
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from django.db import connection

from club.accounts.models import User
from club.base import prepared
from club.games.imports import imported_as, save_import
from club.games.models import Channel, Game, Move

from ..engine.color import SIDE_NAMES
from ..models import HostedChess
from .lines import ReadMove
from .reading import ReadGame

IDENTIFYING_TAGS = "Event Site Date Round Board White Black UTCDate UTCTime Time StartTime Link"
# Earlier releases did not count these, so the games that they stored have them only as tags.
TIMING_TAGS = ("GameStartTime", "GameEndTime", "EndTime")
WINNERS = {"1-0": [0], "0-1": [1], "1/2-1/2": []}
# Chess.com begins this tag with the winner's name, which may be anything.
ON_TIME = re.compile(r"^time( ?(forfeit|out))?$|\b(on|by) time", re.IGNORECASE)


class Imported(NamedTuple):
    id: str
    white: str
    black: str
    is_new: bool


def save(user: User, read: ReadGame) -> Imported:
    """In the caller's transaction."""
    white, black = (read.tags.get(side) or "?" for side in ("White", "Black"))
    timing = _values(read.tags, TIMING_TAGS)
    fingerprint = _fingerprint(read, timing if any(timing) else [])
    earlier = imported_as(user, fingerprint).values_list("pk", flat=True).first()
    if not earlier and any(timing):
        untimed = imported_as(user, _fingerprint(read, [])).values_list("pk", "tags")
        earlier = next((pk for pk, tags in untimed if _values(tags, TIMING_TAGS) == timing), None)
    game_id = earlier or _create(user, read, fingerprint, (white, black))
    return Imported(game_id, white, black, is_new=earlier is None)


def _values(tags: dict[str, str], names: Iterable[str]) -> list[str]:
    # An export fills in missing tags with question marks, and is still the same game.
    return [tags.get(name, "").strip("?.") for name in names]


def _fingerprint(read: ReadGame, timing: list[str]) -> str:
    identity = [_values(read.tags, IDENTIFYING_TAGS.split()) + timing, read.options, read.result]
    return sha256(json.dumps([identity, [m.uci for m in read.moves]]).encode()).hexdigest()


def _create(user: User, read: ReadGame, fingerprint: str, names: tuple[str, str]) -> str:
    game = HostedChess(kind=HostedChess.slug, host=user, options=read.options, ply=len(read.moves))
    game.fingerprint, game.tags, game.snapshot = fingerprint, read.tags, read.snapshot
    guests = [SIDE_NAMES[index] if name == "?" else name for index, name in enumerate(names)]
    save_import(game, guests, WINNERS.get(read.result or ""), _reason(read))
    _insert_moves(game, read.moves)
    return game.id


def _reason(read: ReadGame) -> str:
    """A file seldom says why a game ended. Where the board does not, this is the likely cause."""
    if read.result is None:
        return "unfinished"
    if not read.reason and ON_TIME.search(read.tags.get("Termination", "")):
        return "timeout"
    return read.reason or ("agreement" if read.result == "1/2-1/2" else "resignation")


def _insert_moves(game: Game, moves: list[ReadMove]) -> None:
    """Building a model for each of a million moves would hold up live games."""
    made_at = connection.ops.adapt_datetimefield_value(game.ended_at)
    alike = (game.id, 1, Move.Type.MOVE.value, "{}", Channel.IMPORT.value, made_at)
    names = "game version type secret channel made_at number ply seat action detail clock"
    rows = [
        (*alike, ply, ply, move.seat, move.uci, json.dumps({"san": move.san}), move.clock)
        for ply, move in enumerate(moves, 1)
    ]
    prepared.insert_plain(Move, tuple(names.split()), rows)
