from datetime import datetime, time, timedelta
from typing import Any

from django.db.models import Q
from django.template import Library
from django.utils import timezone

from club.accounts.models import Club
from club.games.models import Game, Status
from club.games.services.downtime import referee_is_alive
from club.live.presence import online_users
from club.tournaments.models import Tournament

register = Library()

DAYS = 14
LATE = timedelta(seconds=30)


@register.simple_tag
def overview() -> dict[str, Any]:
    now, playing = timezone.now(), Game.objects.filter(status=Status.PLAYING)
    late = (
        Q(deadline__lt=now - LATE, paused_at=None)
        | Q(think_at__lt=now - LATE)
        | Q(think_failures__gt=1)
    )
    days = _games_per_day()
    return {
        "club": Club.get(),
        "playing_count": playing.count(),
        "playing": playing.prefetch_related("seats")[:20],
        "online": list(online_users()),
        "days": days,
        "busiest": max(1, *(count for _, count in days)),
        "referee_is_alive": referee_is_alive(),
        "stuck_games": playing.filter(late)[:20],
        "stuck_tournaments": Tournament.objects.filter(stuck=True),
    }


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
