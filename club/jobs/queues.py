"""Each queue has threads and worker processes of its own, so no kind of work waits for another."""

import os
from dataclasses import dataclass

from .bell import Bell
from .worker import LOWEST_PRIORITY, NICENESS

CORES = min(max(os.cpu_count() or 1, 2), 8)


@dataclass(eq=False)
class Queue:
    name: str
    threads: int = 1
    # How many of the threads one account's jobs may hold at once.
    for_one_account: int = 1
    # One more thread, which takes only urgent jobs, so that those never wait for a long step.
    has_reserve: bool = False
    niceness: int = NICENESS
    with_django: bool = False

    def __post_init__(self) -> None:
        # A commit rings for this process's threads, and so does the runner when a job is due.
        self.bell, self.reserve_bell = Bell(self.threads), Bell(1)


# Somebody sits at a table, waiting for this.
THINKING = Queue("thinking", CORES, for_one_account=CORES, has_reserve=True)
# Work that starts games. A late round of a very large Swiss can hold a thread for seconds.
PROMPT = Queue("prompt", 2, for_one_account=2)
# Work that grows with the data.
BULK = Queue("bulk", 2, with_django=True)
# Somebody watches this, but no game waits for it.
ANALYSING = Queue("analysing", CORES // 2, niceness=LOWEST_PRIORITY)
# Short writes that follow the games, and need no worker.
INDEXING = Queue("indexing")
# Work for time that nothing else wants.
SPARE = Queue("spare", niceness=LOWEST_PRIORITY)
