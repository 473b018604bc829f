"""Importing PGN. A worker process reads it and short transactions save it, so play goes on."""

from club.accounts.models import User
from club.base.refusals import TooLarge, Unavailable
from club.base.text_files import read_text
from club.base.transactions import writing
from club.games.referee.worker import Worker, WorkerFailed

from ..models import ImportProgress
from .reading import Fault, read_games
from .saving import Imported, save
from .splitting import split_games

LARGEST_FILE = 10 * 1024 * 1024
MOST_GAMES = 10_000
BATCH = 50
PATIENCE_SECONDS = 300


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
                    games.append(save(user, read))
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
