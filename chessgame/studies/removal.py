"""A person who is removed takes their studies and their answers with them."""

from datetime import timedelta
from typing import Any

from club.accounts.models import User
from club.jobs.pieces import delete_some
from club.jobs.turns import AT_ONCE, Turn

from .jobs import REMOVE
from .models import Answer, Study


def forget(user: User, **kwargs: Any) -> None:
    """Nobody can read them from now on, and a job deletes them."""
    # Imported here, as every command loads this module.
    from .lessons.services import end_lessons_on

    Answer.objects.filter(pupil=user).delete()
    studies = Study.objects.filter(owner=user)
    if studies.update(club=False):
        Study.classes.through.objects.filter(study__owner=user).delete()
        end_lessons_on(studies)
        REMOVE.schedule(str(user.pk))


def delete_studies(turn: Turn) -> timedelta | None:
    studies = Study.objects.filter(owner=int(turn.job.key))
    return AT_ONCE if delete_some(studies, at_a_time=1) else None
