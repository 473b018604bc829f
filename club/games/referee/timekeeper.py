import logging
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from club.base.transactions import is_outage
from club.live import presence

from ..models import Game
from ..services import downtime
from ..services.locking import judge
from . import bells

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=10)
BATCH = 50


class Timekeeper:
    """Beats the heartbeat and judges overdue games. It never thinks, so it is never late."""

    def __init__(self) -> None:
        self.next_beat = timezone.now()
        # Games that could not be judged, and when to try them again.
        self.resting: dict[str, datetime] = {}

    def work(self) -> None:
        bells.timekeeper.clear()
        now = timezone.now()
        # The second test is for a system clock that was set back.
        if now >= self.next_beat or self.next_beat > now + downtime.BEAT_EVERY:
            downtime.beat()
            presence.flush()
            self.next_beat = now + downtime.BEAT_EVERY
        if not self.judge_overdue():
            next_due = self._deadlines().values_list("deadline", flat=True).first()
            wake_at = min(next_due or self.next_beat, self.next_beat)
            bells.timekeeper.wait((wake_at - timezone.now()).total_seconds())

    def judge_overdue(self) -> bool:
        """Judge a batch of games, and say whether there were any."""
        now = timezone.now()
        self.resting = {game_id: until for game_id, until in self.resting.items() if until > now}
        overdue = self._deadlines().filter(deadline__lte=now).values_list("pk", flat=True)[:BATCH]
        for game_id in overdue:
            try:
                judge(game_id)
            except Exception as error:
                if is_outage(error):
                    raise
                logger.exception("Game %s could not be judged", game_id)
                self.resting[game_id] = now + RETRY_AFTER
        return bool(overdue)

    def close(self) -> None:
        bells.timekeeper.set()

    def _deadlines(self) -> QuerySet[Game]:
        live = Game.objects.filter(deadline__isnull=False, paused_at=None)
        return live.exclude(pk__in=self.resting).order_by("deadline")
