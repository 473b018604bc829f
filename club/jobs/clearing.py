"""Getting rid of jobs whose results nobody will collect."""

from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from .kinds import all_kinds
from .models import Attachment, Job
from .pieces import delete_some

KEPT_FOR = timedelta(days=1)


def cancel_results_for(account_id: int) -> None:
    """A step that is running finds out at its next piece."""
    kinds = [kind.name for kind in all_kinds().values() if kind.has_result]
    asked = Job.objects.filter(account=account_id, kind__in=kinds)
    asked.update(due_at=None, outcome=Job.Outcome.FAILED, lease="", leased_until=None)


def delete_some_results_of(account_id: int) -> bool:
    return _delete_some(Job.objects.filter(account=account_id, due_at=None))


def delete_some_stale() -> bool:
    """Results of yesterday, and input whose sender was cut off before the job could start."""
    return _delete_some(Job.objects.filter(due_at=None, touched_at__lt=timezone.now() - KEPT_FOR))


def _delete_some(jobs: QuerySet[Job]) -> bool:
    parts = Attachment.objects.filter(job__in=jobs)
    return bool(delete_some(parts, at_a_time=2) or delete_some(jobs, at_a_time=20))
