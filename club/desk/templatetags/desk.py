from datetime import datetime, time, timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.template import Context, Library
from django.urls import reverse
from django.utils import timezone

from club.accounts.models import Club
from club.games.jobs import THINK
from club.games.models import Game, Status
from club.games.services.downtime import referee_is_alive
from club.jobs.kinds import all_kinds
from club.jobs.models import Job
from club.jobs.queues import BULK
from club.live.presence import online_users
from club.tournaments.models import Tournament

from ..first_steps import steps_left
from ..jobs import VERIFY

register = Library()

DAYS = 14
LATE = timedelta(seconds=30)


@register.simple_tag
def overview() -> dict[str, Any]:
    now, playing = timezone.now(), Game.objects.filter(status=Status.PLAYING)
    overdue = playing.filter(deadline__lt=now - LATE, paused_at=None, damaged=False)
    running = Job.objects.filter(due_at__isnull=False)
    troubled = Q(failures__gt=1) | Q(kind=THINK.name, due_at__lt=now - LATE)
    lengthy = [kind.name for kind in all_kinds().values() if kind.queue is BULK]
    days = _games_per_day()
    return {
        "club": Club.get(),
        "playing_count": playing.count(),
        "playing": playing.prefetch_related("seats")[:20],
        "online": list(online_users()),
        "days": days,
        "busiest": max(1, *(count for _, count in days)),
        "referee_is_alive": referee_is_alive(),
        "stuck": {
            "damaged": Game.objects.filter(damaged=True).exclude(status=Status.ABORTED)[:20],
            "overdue": overdue[:20],
            "jobs": _titled(running.filter(troubled)),
            "tournaments": Tournament.objects.filter(stuck=True),
        },
        "at_work": _titled(running.filter(kind__in=lengthy, total__gt=0)),
    }


@register.inclusion_tag("desk/first_steps.html", takes_context=True)
def first_steps(context: Context) -> dict[str, Any]:
    return {"steps": steps_left(context["club"]), "here": context["request"].path}


@register.filter
def any_of(lists: dict[str, Any]) -> bool:
    return any(lists.values())


def _titled(jobs: QuerySet[Job]) -> list[dict[str, Any]]:
    return [
        {
            "job": job,
            "title": all_kinds()[job.kind].title,
            "is_computer": job.kind == THINK.name,
            "link": job.kind == VERIFY.name and reverse("job", args=[job.key]),
        }
        for job in jobs.order_by("pk")[:20]
    ]


def _games_per_day() -> list[tuple[datetime, int]]:
    """A count for each day, as grouping by date could not use the index."""
    today = datetime.combine(timezone.localdate(), time(), timezone.get_current_timezone())
    starts = [today - timedelta(days=back) for back in reversed(range(DAYS))]
    games = Game.objects.filter(fingerprint="")
    return [
        (
            start,
            games.filter(created_at__gte=start, created_at__lt=start + timedelta(days=1)).count(),
        )
        for start in starts
    ]
