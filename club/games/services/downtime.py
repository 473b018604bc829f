"""Time during which no server ran is charged to nobody, and setting the clock back gains none."""

import time
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from club.accounts import lockout
from club.base.transactions import writing
from club.jobs import queueing
from club.live import presence

from ..models import Game, Heartbeat

BEAT_EVERY = timedelta(seconds=1)
# A longer silence is an outage.
OUTAGE = timedelta(seconds=4)
# A smaller step back of the system clock is let pass.
SET_BACK = timedelta(seconds=1)
# Time for the players to reconnect.
GRACE = timedelta(seconds=3)
PRESUMED_DEAD = timedelta(seconds=15)

# This process's last beat, if it runs a referee: by the system clock, and by the steady one.
_last_beat: tuple[datetime, float] | None = None


def beat(*, first_and_alone: bool = False) -> None:
    """Record that a referee is running. If time has jumped, first move every deadline with it.

    When the only server starts, any gap at all was an outage.
    """
    with writing():
        heartbeats = Heartbeat.objects.select_for_update()
        heartbeat, _ = heartbeats.get_or_create(pk=1, defaults={"at": timezone.now()})
        now, steady = timezone.now(), time.monotonic()
        gap = now - heartbeat.at
        # A heartbeat from the future alone proves nothing: another machine's clock may be ahead.
        set_back = gap < timedelta(0) and (first_and_alone or _was_set_back())
        if first_and_alone or gap > OUTAGE:
            _move_deadlines(gap + GRACE)
        elif set_back:
            _move_deadlines(gap)
        if set_back:
            for limits in (queueing, lockout, presence):
                limits.set_back(-gap)
        heartbeat.at = now
        heartbeat.save()
        transaction.on_commit(lambda: _remember(now, steady))


def time_has_jumped() -> bool:
    """Since this process's last beat: it slept or stalled, or the system clock was set."""
    return _last_beat is not None and (timezone.now() - _last_beat[0] > OUTAGE or _was_set_back())


def catch_up() -> None:
    """Before a deadline is read or set, as a request may come before the referee has noticed."""
    if time_has_jumped():
        beat()


def referee_is_alive() -> bool:
    return Heartbeat.objects.filter(at__gt=timezone.now() - PRESUMED_DEAD).exists()


def _was_set_back() -> bool:
    if _last_beat is None:
        return False
    then, steady = _last_beat
    return then + timedelta(seconds=time.monotonic() - steady) - timezone.now() > SET_BACK


def _remember(now: datetime, steady: float) -> None:
    global _last_beat
    _last_beat = now, steady


def _move_deadlines(by: timedelta) -> None:
    live = Game.objects.filter(deadline__isnull=False, paused_at=None)
    live.update(deadline=F("deadline") + by)
    # Their clocks read differently now, which open sockets learn from the version.
    live.filter(turn__isnull=False).exclude(clocks=[]).update(version=F("version") + 1)
