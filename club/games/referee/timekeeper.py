import logging
import threading
import time
from contextlib import suppress
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from club.base.transactions import is_outage
from club.jobs.loops import keep_calling
from club.live import presence
from club.server import lateness

from ..damage import Damaged
from ..models import Game
from ..services import backlog, downtime, first_turns
from ..services.locking import judge
from . import alarm

logger = logging.getLogger(__name__)

AFTER_A_FAILURE_SECONDS = 10
FOR_A_MOVE_SECONDS = 0.1
BATCH = 50


class Timekeeper:
    """Beats the heartbeat and judges overdue games. It is no job, so it waits behind nothing."""

    def __init__(self) -> None:
        self.stopping = threading.Event()
        # These times are by the steady clock.
        self.next_beat = time.monotonic()
        # Games that could not be judged, and when to try them again.
        self.resting: dict[str, float] = {}
        self.seconds_given_back = 0.0

    def start(self, alone: bool) -> None:
        downtime.beat(first_and_alone=alone)
        backlog.forget(alone=alone)
        backlog.publish()
        keep_calling("The timekeeper", self.work, self.stopping)

    def stop(self) -> None:
        self.stopping.set()
        alarm.rung.set()

    def work(self) -> None:
        alarm.rung.clear()
        if time.monotonic() >= self.next_beat:
            downtime.beat()
            backlog.publish()
            presence.flush()
            self.next_beat = time.monotonic() + downtime.BEAT_EVERY.total_seconds()
        self.make_up_for_lateness()
        if not self.judge_overdue():
            alarm.rung.wait(self._seconds_to_spare())

    def make_up_for_lateness(self) -> None:
        owed = lateness.seconds_behind() - self.seconds_given_back
        if owed > 0:
            first_turns.give_back(timedelta(seconds=owed))
            self.seconds_given_back += owed

    def judge_overdue(self) -> bool:
        """Judge a batch of games, and say whether there were any."""
        self.resting = {game: end for game, end in self.resting.items() if end > time.monotonic()}
        overdue = self._deadlines().filter(deadline__lte=timezone.now())
        game_ids = list(overdue.values_list("pk", flat=True)[:BATCH])
        for game_id in game_ids:
            try:
                with suppress(Damaged):
                    if not judge(game_id):
                        self.resting[game_id] = time.monotonic() + FOR_A_MOVE_SECONDS
            except Exception as error:
                if is_outage(error):
                    raise
                logger.exception("Game %s could not be judged", game_id)
                self.resting[game_id] = time.monotonic() + AFTER_A_FAILURE_SECONDS
        return bool(game_ids)

    def _seconds_to_spare(self) -> float:
        seconds = min([self.next_beat, *self.resting.values()]) - time.monotonic()
        next_due = self._deadlines().values_list("deadline", flat=True).first()
        return min(seconds, (next_due - timezone.now()).total_seconds()) if next_due else seconds

    def _deadlines(self) -> QuerySet[Game]:
        live = Game.objects.filter(deadline__isnull=False, paused_at=None, damaged=False)
        return live.exclude(pk__in=self.resting).order_by("deadline")
