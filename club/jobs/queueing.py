"""Whose job is next, and the leases that keep two threads or processes from running it at once."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Collection
from datetime import timedelta

from django.db.models import Count, F, Min, Q, QuerySet
from django.utils import timezone

from club.base.transactions import writing

from .kinds import all_kinds
from .models import Job, new_ticket
from .queues import Queue

# It is renewed while the step runs, so it ends this soon after its process has died.
LEASE = timedelta(seconds=15)


class Line:
    """One queue's jobs, as one process hands them to its threads. Accounts take turns."""

    def __init__(self, queue: Queue) -> None:
        self.queue = queue
        self.kinds = [kind.name for kind in all_kinds().values() if kind.queue is queue]
        self.running: dict[int, Job] = {}
        self._last_turn: defaultdict[int | None, float] = defaultdict(float)
        self._choosing = threading.Lock()

    def claim(self, *, only_urgent: bool = False) -> Job | None:
        """The oldest job of the account that holds the fewest threads, then has waited longest."""
        with self._choosing:
            due = self._due(only_urgent)
            held = Counter(job.account_id for job in self.running.copy().values())
            oldest = dict(due.values_list("account").annotate(Min("due_at")))
            for account in sorted(oldest, key=lambda a: (held[a], self._last_turn[a], oldest[a])):
                may_run = only_urgent or held[account] < self.queue.for_one_account
                if may_run and (job := _lease(due.filter(account=account))):
                    self.running[job.pk], self._last_turn[account] = job, time.monotonic()
                    return job
        return None

    def release(self, job: Job) -> None:
        with self._choosing:
            if self.running.get(job.pk) is job:
                del self.running[job.pk]

    def _due(self, only_urgent: bool) -> QuerySet[Job]:
        due = _due().filter(kind__in=self.kinds)
        return due.filter(urgent_at__lte=timezone.now()) if only_urgent else due


def wake_for_due_jobs() -> None:
    """No commit announces a job whose time has come, or one that another process asked for."""
    for name, count in _due().values_list("kind").annotate(Count("pk")):
        if kind := all_kinds().get(name):
            kind.queue.bell.ring(count)
            kind.queue.reserve_bell.ring()


def _due() -> QuerySet[Job]:
    now = timezone.now()
    return Job.objects.filter(Q(leased_until=None) | Q(leased_until__lte=now), due_at__lte=now)


def _lease(due: QuerySet[Job]) -> Job | None:
    with writing():
        job = due.order_by("due_at").select_for_update(skip_locked=True).first()
        if job is not None:
            job.lease, job.leased_until = new_ticket(), timezone.now() + LEASE
            job.save(update_fields=["lease", "leased_until"])
    return job


def renew(jobs: Collection[Job]) -> None:
    now = timezone.now()
    for job in jobs:
        if job.leased_until is not None and not LEASE * 2 / 3 < job.leased_until - now <= LEASE:
            job.leased_until = now + LEASE
            with writing():
                Job.objects.filter(pk=job.pk, lease=job.lease).update(leased_until=job.leased_until)


def end_leases() -> None:
    """For the only server, as it starts: whoever held them is gone."""
    with writing():
        Job.objects.exclude(lease="").update(lease="", leased_until=None)


def set_back(by: timedelta) -> None:
    """The system clock was set back, which must not hold any job up."""
    Job.objects.update(due_at=F("due_at") - by, urgent_at=F("urgent_at") - by)
    longest = timezone.now() + LEASE
    Job.objects.filter(leased_until__gt=longest).update(leased_until=longest)
