"""Importing PGN. A worker process reads it and short transactions save it, so play goes on."""

import json
from hashlib import sha256
from typing import NamedTuple

from django.db import connection
from django.utils import timezone

from club.accounts.models import User
from club.games.models import Channel, Game, Move, Seat, Status
from club.games.referee.worker import Worker, WorkerFailed
from club.refusals import TooLarge, Unavailable
from club.server.transactions import writing
from club.text_files import read_text

from ..models import HostedChess, ImportProgress
from .reading import Fault, ReadGame, read_games
from .splitting import split_games

LARGEST_FILE = 10 * 1024 * 1024
MOST_GAMES = 10_000
BATCH = 50
PATIENCE_SECONDS = 300
IDENTIFYING_TAGS = ("Event", "Site", "Date", "Round", "White", "Black")
WINNERS = {"1-0": [0], "0-1": [1], "1/2-1/2": []}
MOVE_COLUMNS = "game_id number version ply type seat action detail secret clock channel made_at"


class Imported(NamedTuple):
    id: str
    white: str
    black: str


def import_pgn(user: User, data: bytes) -> tuple[list[Imported], list[Fault]]:
    """Each game is saved whole or not at all. One imported before is found, not doubled."""
    if len(data) > LARGEST_FILE:
        raise TooLarge("A PGN file may be at most 10 MB. Split it.")
    text, worker = read_text(data, "PGN"), Worker()
    games: list[Imported] = []
    faults: list[Fault] = []
    try:
        sections = worker.run(split_games, text, MOST_GAMES, timeout=PATIENCE_SECONDS)
        if len(sections) > MOST_GAMES:
            raise TooLarge(f"A PGN file may hold at most {MOST_GAMES:,} games. Split it.")
        for start in range(0, len(sections), BATCH):
            _report(user, start, len(sections))
            batch = sections[start : start + BATCH]
            for read in worker.run(read_games, batch, timeout=PATIENCE_SECONDS):
                if isinstance(read, Fault):
                    faults.append(read)
                else:
                    games.append(_save(user, read))
    except WorkerFailed:
        raise Unavailable(
            "Reading stopped part way. Send the file again: nothing will double."
        ) from None
    finally:
        worker.stop()
        _report(user, 0, 0)
    if not sections:
        first_words = " ".join(text[:200].split())[:40]
        faults.append(Fault(1, 1, f"“{first_words}”: no tags or moves were found."))
    return games, faults


def _report(user: User, done: int, total: int) -> None:
    with writing():
        ImportProgress.objects.update_or_create({"done": done, "total": total}, user=user)


def _save(user: User, read: ReadGame) -> Imported:
    white, black = (read.tags.get(side) or "?" for side in ("White", "Black"))
    identity = [[read.tags.get(name) for name in IDENTIFYING_TAGS], read.options, read.result]
    fingerprint = sha256(json.dumps([identity, [m.uci for m in read.moves]]).encode()).hexdigest()
    with writing():
        known = Game.objects.filter(host=user, fingerprint=fingerprint).values_list("pk", flat=True)
        game_id = known.first() or _create(user, read, fingerprint, (white, black))
    return Imported(game_id, white, black)


def _create(user: User, read: ReadGame, fingerprint: str, names: tuple[str, str]) -> str:
    now, winners = timezone.now(), WINNERS.get(read.result or "")
    game = HostedChess(kind=HostedChess.slug, host=user, options=read.options, listed=False)
    game.fingerprint, game.tags, game.snapshot = fingerprint, read.tags, read.snapshot
    game.commitment = sha256(game.seed.encode()).hexdigest()
    game.status = Status.ABORTED if winners is None else Status.FINISHED
    game.reason, game.started_at, game.ended_at = _reason(read), now, now
    game.ply, game.log_length, game.version = len(read.moves), len(read.moves) + 1, 1
    game.save(force_insert=True)
    Seat.objects.bulk_create(
        Seat(game=game, index=index, guest=name, joined=True, won=index in (winners or ()))
        for index, name in enumerate(names)
    )
    # Plain SQL: building a model for each of a million moves would hold up live games.
    made_at = connection.ops.adapt_datetimefield_value(now)
    rows = [
        (
            game.id,
            ply,
            1,
            ply,
            "move",
            m.seat,
            m.uci,
            json.dumps({"san": m.san}),
            "{}",
            m.clock,
            "import",
            made_at,
        )
        for ply, m in enumerate(read.moves, 1)
    ]
    columns = ", ".join(map(connection.ops.quote_name, MOVE_COLUMNS.split()))
    with connection.cursor() as cursor:
        blanks = ", ".join(["%s"] * len(MOVE_COLUMNS.split()))
        cursor.executemany(f"INSERT INTO {Move._meta.db_table} ({columns}) VALUES ({blanks})", rows)
    game.log.create(
        number=game.log_length,
        version=1,
        ply=game.ply,
        type=Move.Type.IMPORT,
        detail={"winners": winners, "reason": game.reason},
        channel=Channel.IMPORT,
    )
    return game.id


def _reason(read: ReadGame) -> str:
    """A file seldom says why a game ended. Where the board does not, this is the likely cause."""
    if read.result is None:
        return "unfinished"
    if "time" in read.tags.get("Termination", "").lower():
        return "timeout"
    return read.reason or ("agreement" if read.result == "1/2-1/2" else "resignation")
