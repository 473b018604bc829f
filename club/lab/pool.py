"""Playing on every core, with the results in order."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import islice
from multiprocessing.connection import Connection
from multiprocessing.queues import SimpleQueue
from typing import Any, NoReturn, TypeVar

from .errors import LabError
from .players import process

Task = TypeVar("Task")
Done = TypeVar("Done")

# For each worker. More would ride out a long game, but is lost when a run is killed.
TASKS_AHEAD = 8

_work: list[Callable[[Any], Any]] = []


def cores() -> int:
    return len(_usable_cores()) or os.cpu_count() or 1


def _usable_cores() -> set[int]:
    return os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else set()


def in_order(
    work: Callable[[Task], Done], tasks: Iterable[Task], jobs: int
) -> Generator[Done, None, None]:
    """Each worker gets `work` once, so it may keep things. Closing this ends the workers."""
    context, waiting = multiprocessing.get_context("spawn"), iter(tasks)
    # Nothing is sent on it. It closes when this process wants the workers gone, or is killed.
    lifeline, ours = context.Pipe(duplex=False)
    places: SimpleQueue[set[int]] = context.SimpleQueue()
    for core in usable if len(usable := _usable_cores()) == jobs else [None] * jobs:
        places.put(usable if core is None else {core})
    with ProcessPoolExecutor(jobs, context, _start, (work, lifeline, places)) as pool, ours:
        futures: deque[Future[Done]] = deque()
        try:
            while True:
                wanted = jobs * TASKS_AHEAD - len(futures)
                futures.extend(pool.submit(_do, task) for task in islice(waiting, wanted))
                if not futures:
                    break
                yield futures.popleft().result()
        except BrokenProcessPool:
            raise LabError("One of the lab's own processes died. No bot is charged.") from None


def _start(
    work: Callable[[Any], Any], lifeline: Connection, places: "SimpleQueue[set[int]]"
) -> None:
    if place := places.get():
        os.sched_setaffinity(0, place)
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: _quit())
    _work.append(work)
    threading.Thread(target=_follow, args=[lifeline]).start()


def _follow(lifeline: Connection) -> None:
    try:
        lifeline.recv()
    finally:
        _quit()


def _quit() -> NoReturn:
    try:
        process.kill_all()
    finally:
        os._exit(0)


def _do(task: Any) -> Any:
    return _work[0](task)
