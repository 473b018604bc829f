"""A person who is removed takes their record with them. What a class was given stays with it."""

from datetime import timedelta
from typing import Any

from club.accounts.models import User
from club.jobs.pieces import delete_some
from club.jobs.turns import AT_ONCE, Turn

from .jobs import REMOVE
from .models import Attempt, Card, OwnItem, Puzzle, PuzzleSet, Solver


def forget(user: User, **kwargs: Any) -> None:
    """They are in no class by now, so nobody sees what the job has yet to delete."""
    Solver.objects.filter(user=user).delete()
    REMOVE.schedule(str(user.pk))


def delete_record(turn: Turn) -> timedelta | None:
    user = int(turn.job.key)
    record = (
        Attempt.objects.filter(user=user),
        Card.objects.filter(user=user),
        OwnItem.objects.filter(pupil=user),
        PuzzleSet.objects.filter(owner=user, given=None),
        Puzzle.objects.filter(owner=user, items=None),
    )
    return AT_ONCE if any(delete_some(rows, at_a_time=20) for rows in record) else None
