"""The threads that take jobs from the queues, for as long as a server runs."""

import threading
import time

from . import queueing
from .kinds import all_kinds
from .loops import keep_calling
from .queueing import Line
from .turns import Turn
from .worker import Worker

POLL_SECONDS = 1
# A worker with Django is large, and seldom needed.
IDLE_SECONDS = 60


def lines() -> list[Line]:
    return [Line(queue) for queue in dict.fromkeys(kind.queue for kind in all_kinds().values())]


def take_turn(line: Line, worker: Worker | None, *, only_urgent: bool = False) -> bool:
    """Run one step of the next job, and say whether there was one."""
    job = line.claim(only_urgent=only_urgent)
    if job is None:
        return False
    try:
        Turn(job, worker).take()
    finally:
        line.release(job)
    return True


class Runner:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._lines = lines()
        self._hands = [_Hand(line) for line in self._lines for _ in range(line.queue.threads)]
        self._hands += [_Hand(line, reserve=True) for line in self._lines if line.queue.has_reserve]

    def start(self, alone: bool) -> None:
        if alone:
            queueing.end_leases()
        for hand in self._hands:
            keep_calling(f"The {hand.line.queue.name} queue", hand.work, self._stopping)
        keep_calling("The queues' watch", self._keep_watch, self._stopping)

    def stop(self) -> None:
        self._stopping.set()
        for hand in self._hands:
            hand.worker.close()

    def _keep_watch(self) -> None:
        self._stopping.wait(POLL_SECONDS)
        queueing.wake_for_due_jobs()
        queueing.renew([job for line in self._lines for job in line.running.copy().values()])


class _Hand:
    """One thread of a queue, with its worker process."""

    def __init__(self, line: Line, *, reserve: bool = False) -> None:
        self.line, self.reserve, queue = line, reserve, line.queue
        self.bell = queue.reserve_bell if reserve else queue.bell
        self.worker = Worker(queue.niceness, with_django=queue.with_django)
        self.last_turn = time.monotonic()

    def work(self) -> None:
        if take_turn(self.line, self.worker, only_urgent=self.reserve):
            self.last_turn = time.monotonic()
            return
        if self.worker.with_django and time.monotonic() > self.last_turn + IDLE_SECONDS:
            self.worker.stop()
        self.bell.wait(IDLE_SECONDS / 4)
