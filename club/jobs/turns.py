"""One step of one job: what the step is given, and what becomes of the job afterwards."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.db import close_old_connections, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.module_loading import import_string

from club.base.refusals import Refusal
from club.base.transactions import is_outage, writing
from club.server import push

from . import pieces
from .kinds import all_kinds
from .models import Job
from .worker import Worker, WorkerFailed

logger = logging.getLogger(__name__)

T = TypeVar("T")

AT_ONCE = timedelta(0)
LONGEST_BACK_OFF = 60


class Superseded(Exception):
    """The job was cancelled, or its lease has passed to another thread."""


class Turn:
    """With no worker, as outside a server, the heavy computing is done on the spot."""

    def __init__(self, job: Job, worker: Worker | None) -> None:
        self.job, self.worker, self.kind = job, worker, all_kinds()[job.kind]
        self.language = job.language or settings.LANGUAGE_CODE

    def compute(self, function: Callable[..., T], *args: Any, timeout: float = 300) -> T:
        if self.worker is None:
            return function(*args)
        if self.worker.with_django:
            function, args = _in_django, (self.language, function, args)
        return self.worker.run(function, *args, timeout=timeout)

    @contextmanager
    def piece(self) -> Iterator[None]:
        """One short transaction, which commits only while this turn still holds the job."""
        with pieces.piece():
            yield
            if not self._held().exists():
                raise Superseded

    def save(self) -> None:
        """Keep `done`, `total` and `state` with this piece. They are kept after a step anyway."""
        self._held().update(done=self.job.done, total=self.job.total, state=self.job.state)

    def was_asked_again(self) -> bool:
        """Since this step began. Another step then follows."""
        return not self._held().filter(ticket=self.job.ticket).exists()

    def take(self) -> None:
        try:
            with translation.override(self.language), suppress(Superseded):
                pause = import_string(self.kind.step)(self)
                with writing():
                    self.save()
                    self._settle(pause, Job.Outcome.DONE, failures=0)
        except Exception as error:
            if is_outage(error) or (self.worker and self.worker.closed):
                raise
            self._fail(error)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, WorkerFailed | Refusal):
            # A refusal's detail could name a card.
            logger.error("The job %s failed: %s", self.job, getattr(error, "code", error))
        else:
            logger.exception("The job %s failed", self.job)
        failures = self.job.failures + 1
        pause = timedelta(seconds=min(2 ** min(failures - 1, 10) - 1, LONGEST_BACK_OFF))
        gives_up = self.kind.tries is not None and failures >= self.kind.tries
        with writing():
            self._settle(None if gives_up else pause, Job.Outcome.FAILED, failures)

    def _settle(self, pause: timedelta | None, outcome: Job.Outcome, failures: int) -> None:
        """If it was asked for again meanwhile, it stays due whatever the step said."""
        now, as_claimed = timezone.now(), self._held().filter(ticket=self.job.ticket)
        if pause is not None:
            as_claimed.update(due_at=now + pause)
        elif self.kind.has_result:
            as_claimed.update(due_at=None, outcome=outcome)
        elif as_claimed.delete()[0]:
            self._tell()
            return
        self._held().update(lease="", leased_until=None, failures=failures, touched_at=now)
        if pause != AT_ONCE:
            self._tell()

    def _tell(self) -> None:
        transaction.on_commit(lambda: push.send([(self.job.group, {"type": "job.changed"})]))

    def _held(self) -> QuerySet[Job]:
        return Job.objects.filter(pk=self.job.pk, lease=self.job.lease)


def _in_django(language: str, function: Callable[..., T], args: tuple[Any, ...]) -> T:
    """Runs in the worker."""
    try:
        with translation.override(language):
            return function(*args)
    finally:
        close_old_connections()
