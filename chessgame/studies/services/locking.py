from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from club.accounts.models import User
from club.base.refusals import Refusal
from club.base.transactions import writing

from ..models import Study
from ..selectors import study_to_change


class Stale(Refusal):
    """It has changed since the caller saw it. The `study` or the `chapter` comes with this."""

    status, code = 409, "stale_version"


@contextmanager
def changing(study_id: str, user: User) -> Iterator[Study]:
    with writing():
        study = study_to_change(user, study_id, lock=True)
        yield study
        study.changed_at = timezone.now()
        study.save()
