"""A process in which a computer thinks. The child imports this module, so it needs no Django."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NoReturn, TypeVar, cast

T = TypeVar("T")

# Low enough to give way to every request, but not so low that a busy machine starves it.
NICENESS = 10
LOWEST_PRIORITY = 19


class WorkerFailed(Exception):
    pass


class Worker:
    """Started when it is first needed, and replaced when it dies or hangs."""

    def __init__(self, niceness: int = NICENESS) -> None:
        self.niceness = niceness
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, function: Callable[..., T], *args: Any, timeout: float) -> T:
        if self._running is None or not self._running[0].is_alive():
            self.stop()
            self._running = _start(self.niceness)
        _, pipe = self._running
        try:
            pipe.send((function, args))
            if not pipe.poll(timeout):
                raise TimeoutError
            succeeded, value = pipe.recv()
        except (EOFError, OSError) as error:
            self.stop()
            hung = isinstance(error, TimeoutError)
            raise WorkerFailed("The worker hung." if hung else "The worker died.") from None
        if not succeeded:
            raise WorkerFailed(value)
        return cast(T, value)

    def stop(self) -> None:
        running, self._running = self._running, None
        if running is not None:
            _kill_group(running[0].pid)
            running[0].kill()
            running[0].join()


def _kill_group(leader: int | None) -> None:
    """A worker leads a process group, so that an engine which it started goes with it."""
    if leader is not None and hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _start(niceness: int) -> tuple[BaseProcess, Connection]:
    # Spawned, as forking a process with threads and database connections is unsafe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(
        target=_serve, args=[theirs, niceness], name="parlour-computer", daemon=True
    )
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.setpgid(0, 0)
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()
    while True:
        try:
            function, args = pipe.recv()
        except (EOFError, OSError):
            _quit()
        try:
            pipe.send((True, function(*args)))
        except Exception as error:
            # Without the message, which could name a hidden card.
            frames = "".join(traceback.format_tb(error.__traceback__))
            pipe.send((False, f"{type(error).__name__} in the worker:\n{frames}"))


def _follow_parent() -> None:
    """Even after `kill -9` of the server, and even in mid-thought."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    _quit()


def _quit() -> NoReturn:
    _kill_group(os.getpid())
    os._exit(0)
