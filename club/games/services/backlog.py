"""No flag falls while a move that came in time is still waiting, in this process or another."""

import secrets
from datetime import datetime

from django.conf import settings
from django.utils import timezone

from club.base.transactions import writing
from club.server import arrivals

from ..models import Backlog
from .downtime import PRESUMED_DEAD

PROCESS = secrets.token_hex(8)


def may_hold_a_move(game_id: str, deadline: datetime) -> bool:
    """Whether a move for this game may have arrived before its deadline, and have no answer yet."""
    now = timezone.now()
    if now - arrivals.longest_wait(game_id) < deadline:
        return True
    others = Backlog.objects.exclude(process=PROCESS).filter(at__gt=now - PRESUMED_DEAD)
    return bool(settings.REDIS_URL) and others.filter(clear_until__lt=deadline).exists()


def publish() -> None:
    if settings.REDIS_URL:
        now = timezone.now()
        own = Backlog(PROCESS, at=now, clear_until=now - arrivals.longest_wait())
        with writing():
            own.save()


def forget(*, alone: bool) -> None:
    """At a start: drop what processes that are gone last said."""
    dead = Backlog.objects.filter(at__lt=timezone.now() - PRESUMED_DEAD)
    with writing():
        (Backlog.objects.all() if alone else dead).delete()
