"""Threads that take turns."""

import bisect
import threading
import time


class Turns:
    """A turn runs out by itself, so a thread that is slow, or waits, holds nobody up for long."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._holder: int | None = None
        self._ends = 0.0
        self._line: list[tuple[float, int]] = []
        self._changed = threading.Condition()

    def take(self, courtesy: float = 0) -> None:
        """Waits, unless its turn still lasts. Its place is as if it came `courtesy` s later."""
        me = threading.get_ident()
        with self._changed:
            if self._holder == me and time.monotonic() < self._ends:
                return
            bisect.insort(self._line, place := (time.monotonic() + courtesy, me))
            while (left := self._ends - time.monotonic()) > 0 or self._line[0] != place:
                self._changed.wait(left if left > 0 else self.seconds)
            self._line.remove(place)
            self._holder, self._ends = me, time.monotonic() + self.seconds

    def leave(self) -> None:
        with self._changed:
            if self._holder == threading.get_ident():
                self._holder, self._ends = None, 0
                self._changed.notify_all()
