"""An app declares its kinds of job in a module called `jobs`, and asks for work through them."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.module_loading import autodiscover_modules
from django_stubs_ext import StrOrPromise

from . import attachments
from .models import Job, new_ticket
from .pieces import piece
from .queues import Queue

_kinds: dict[str, "Kind"] = {}


@cache
def all_kinds() -> dict[str, "Kind"]:
    autodiscover_modules("jobs")
    return _kinds


@dataclass(frozen=True)
class Kind:
    name: str
    # For the desk.
    title: StrOrPromise
    queue: Queue
    # The dotted path of a function that takes a `Turn` and does a second's work or so. It gives the
    # pause until its next step, or None at the end. After a crash, the last step is run again.
    step: str
    # It is given up after so many failures in a row. None is never.
    tries: int | None = None
    # Its account asked for it and will collect a result, so the row outlasts the work.
    has_result: bool = False

    def __post_init__(self) -> None:
        _kinds[self.name] = self

    @property
    def jobs(self) -> QuerySet[Job]:
        return Job.objects.filter(kind=self.name)

    def pending(self, account_id: int) -> QuerySet[Job]:
        return self.jobs.filter(account=account_id, due_at__isnull=False)

    def schedule(
        self, key: str = "", account_id: int | None = None, urgent_at: datetime | None = None
    ) -> None:
        """Have it run once the caller's transaction commits. Asking twice is asking once."""
        now = timezone.now()
        job = Job(kind=self.name, key=key, account_id=account_id, due_at=now, urgent_at=urgent_at)
        Job.objects.bulk_create(
            [job],
            update_conflicts=True,
            unique_fields=["kind", "key"],
            update_fields=["due_at", "urgent_at", "ticket"],
        )
        transaction.on_commit(self.queue.bell.ring)
        if urgent_at is not None and urgent_at <= now:
            transaction.on_commit(self.queue.reserve_bell.ring)

    def start(
        self, account_id: int, files: Mapping[str, bytes], key: str = "", **fields: Any
    ) -> Job:
        """A new job with its input, in the caller's language. Call it outside any transaction."""
        job = Job(kind=self.name, key=key or new_ticket(), account_id=account_id, **fields)
        job.language = translation.get_language() or ""
        with piece():
            job.save()
        for name, data in files.items():
            attachments.store(job, name, data)
        with piece():
            self.schedule(job.key, account_id)
        return job
