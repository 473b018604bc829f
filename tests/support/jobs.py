"""Running jobs in a test's own process and transaction, with no threads and no workers."""

from django.utils import timezone

from club.jobs import runner
from club.jobs.kinds import all_kinds
from club.jobs.models import Job
from club.jobs.queueing import Line


def take_turn(kind, worker=None, **options):
    """One step of the next job in this kind's queue, if one is due."""
    return runner.take_turn(Line(all_kinds()[kind].queue), worker, **options)


def run_jobs():
    """Until none is due."""
    lines = runner.lines()
    while any(runner.take_turn(line, None) for line in lines):
        pass


def make_due():
    Job.objects.exclude(due_at=None).update(due_at=timezone.now())
