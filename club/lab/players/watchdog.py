"""Holding a process to its limits."""

import threading
import time
from collections.abc import Callable

from ..errors import Fault
from .meter import Meter

TICK = 0.05
# The system counts CPU time in hundredths of a second.
GRAIN = 0.01
LEAST_PATIENCE = 1.0
# Seconds between looks for a bot's children: in a long decision, and otherwise.
SEARCH_OFTEN, SEARCH_SELDOM = 0.2, 2


class Watchdog:
    """It counts CPU time, not time on the wall, so a busy or sleeping machine costs no game.

    What a bot uses between its decisions is counted in the next.
    """

    def __init__(self, pid: int, megabytes: int, kill: Callable[[], None]) -> None:
        self.meter, self.megabytes, self.kill = Meter(pid), megabytes, kill
        self.fault: Fault | None = None
        self._lock, self._stopped = threading.Lock(), threading.Event()
        self._allowed, self._is_asked = float("inf"), False
        self._used = self._settled = self._idle = 0.0
        self._ticks = 0
        self._read_at = time.monotonic()
        threading.Thread(target=self._watch, daemon=True).start()

    def ask(self, seconds: float) -> None:
        self._allowed, self._idle, self._ticks, self._is_asked = seconds, 0, 0, True

    def answered(self, next_seconds: float) -> None:
        with self._lock:
            self._is_asked = False
            # Reading the meter takes longer than many a bot's move.
            if time.monotonic() > self._read_at + 2 * GRAIN:
                self._check(SEARCH_SELDOM)
            self._settled, self._allowed = self._used, next_seconds

    def stop(self) -> None:
        self._stopped.set()

    def _watch(self) -> None:
        while not self._stopped.wait(TICK) and not self.fault:
            with self._lock:
                before = self._used
                self._ticks += self._is_asked
                self._check(SEARCH_OFTEN if self._is_asked and self._ticks > 1 else SEARCH_SELDOM)
                is_still = self._is_asked and self._ticks > 1 and self._used == before
                if is_still and not self.meter.is_queueing():
                    self._idle += TICK
                if self._idle > (patience := max(self._allowed, LEAST_PATIENCE)):
                    self._fail("hang", f"gave no answer, and did nothing for {patience:g} s")

    def _check(self, search_every: float) -> None:
        (self._used, memory), self._read_at = self.meter.read(search_every), time.monotonic()
        # Up to two grains may be the last decision's, and two more are rounding.
        if self._used - self._settled > self._allowed + 4 * GRAIN:
            self._fail("time", f"used more than {self._allowed:g} s of CPU time")
        elif memory > self.megabytes * 2**20:
            self._fail("memory", f"used more than {self.megabytes} MB of memory")

    def _fail(self, kind: str, message: str) -> None:
        self.fault = self.fault or Fault(kind, message)
        self.kill()
