"""What every part of a tournament's job needs."""

from collections.abc import Iterator
from contextlib import contextmanager

from club.games.models import Status
from club.jobs.turns import Turn

from ..models import Tournament
from ..selectors import for_update


class Over(Exception):
    """An organiser has finished or deleted it meanwhile, or undone its start."""


@contextmanager
def locked(turn: Turn) -> Iterator[Tournament]:
    with turn.piece():
        tournament = for_update().filter(pk=turn.job.key, status=Status.PLAYING).first()
        if tournament is None:
            raise Over
        yield tournament
