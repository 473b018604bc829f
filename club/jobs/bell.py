"""Wakes a queue's sleeping threads."""

from contextlib import suppress
from queue import Empty, Full, Queue


class Bell:
    """It keeps one unheard ring for each thread at most, since each ring costs a look for jobs."""

    def __init__(self, threads: int) -> None:
        self._rings: Queue[None] = Queue(maxsize=threads)

    def ring(self, times: int = 1) -> None:
        with suppress(Full):
            for _ in range(times):
                self._rings.put_nowait(None)

    def wait(self, seconds: float) -> bool:
        """Whether it rang."""
        try:
            self._rings.get(timeout=seconds)
        except Empty:
            return False
        return True
