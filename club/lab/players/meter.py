"""What a process and all its descendants use."""

import time
from contextlib import suppress
from typing import NamedTuple

import psutil

WANTS_TO_RUN = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Reading(NamedTuple):
    seconds: float
    memory: int


class Meter:
    def __init__(self, pid: int) -> None:
        self.root = psutil.Process(pid)
        self._family = [self.root]
        self._searched = float("-inf")
        self._seconds = 0.0

    @property
    def has_descendants(self) -> bool:
        return len(self._family) > 1

    def read(self, search_every: float) -> Reading:
        """Finding descendants reads every process on the machine, so it is not done each time."""
        if time.monotonic() > self._searched + search_every:
            self._search()
        seconds, memory = 0.0, 0
        for process in self._family:
            with suppress(psutil.Error), process.oneshot():
                # Its own time, and that of the children which it has waited for.
                seconds += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        self._seconds = max(self._seconds, seconds)
        return Reading(self._seconds, memory)

    def is_queueing(self) -> bool:
        """Whether a thread is waiting for a core or a disk. Only Linux tells."""
        for process in self._family if psutil.LINUX else ():
            with suppress(psutil.Error):
                threads = (psutil.Process(thread.id) for thread in process.threads())
                if any(thread.status() in WANTS_TO_RUN for thread in threads):
                    return True
        return False

    def kill_all(self) -> None:
        for process in self._family:
            with suppress(psutil.Error):
                process.kill()

    def _search(self) -> None:
        root, *known = self._family
        with suppress(psutil.Error):
            # One whose parent has gone is no longer found, but may still be running.
            strays = filter(psutil.Process.is_running, known)
            self._family = [root, *{*root.children(recursive=True), *strays}]
        self._searched = time.monotonic()
