"""Time during which no server ran is charged to nobody."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from club.base.transactions import writing

from ..models import Game, Heartbeat

BEAT_EVERY = timedelta(seconds=1)
# A longer silence is an outage.
OUTAGE = timedelta(seconds=4)
# Time for the players to reconnect.
GRACE = timedelta(seconds=3)
PRESUMED_DEAD = timedelta(seconds=15)

# This process's last beat, if it runs a referee.
_last_beat: datetime | None = None


def beat(outage: timedelta = OUTAGE) -> None:
    """Record that a referee is running. After an outage, first move every deadline past it."""
    with writing():
        heartbeats = Heartbeat.objects.select_for_update()
        heartbeat, _ = heartbeats.get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if (gap := now - heartbeat.at) > outage:
            _postpone(gap + GRACE, now)
        heartbeat.at = now
        heartbeat.save()
        transaction.on_commit(lambda: _remember(now))


def first_beat(alone: bool) -> None:
    """If no other process is serving, any gap at all was an outage."""
    beat(timedelta(0) if alone else OUTAGE)


def forgive_if_overslept() -> None:
    """On waking from sleep, a request may reach a game before the referee has noticed."""
    if _last_beat is not None and timezone.now() - _last_beat > OUTAGE:
        beat()


def referee_is_alive() -> bool:
    return Heartbeat.objects.filter(at__gt=timezone.now() - PRESUMED_DEAD).exists()


def _remember(now: datetime) -> None:
    global _last_beat
    _last_beat = now


def _postpone(delay: timedelta, now: datetime) -> None:
    live = Game.objects.filter(deadline__isnull=False, paused_at=None)
    live.update(deadline=F("deadline") + delay)
    # Their clocks read differently now, which open sockets learn from the version.
    live.filter(turn__isnull=False).exclude(clocks=[]).update(version=F("version") + 1)
    # Nobody is still thinking: leases need not run out.
    Game.objects.filter(think_at__gt=now).update(think_at=now)
