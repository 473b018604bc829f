"""A process for a job's heavy computing. The child imports this module, so it needs no Django."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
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
    """Started when it is first needed, and replaced when it dies or hangs.

    One `with_django` takes longer to start, and can read the database for itself.
    """

    def __init__(self, niceness: int = NICENESS, *, with_django: bool = False) -> None:
        self.niceness, self.with_django = niceness, with_django
        self.closed = False
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, function: Callable[..., T], *args: Any, timeout: float) -> T:
        if self._running is None or not self._running[0].is_alive():
            self.stop()
            self._running = _start(self.niceness, self.with_django)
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

    def close(self) -> None:
        """For good, from any thread."""
        self.closed = True
        self.stop()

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


def _start(niceness: int, with_django: bool) -> tuple[BaseProcess, Connection]:
    # Spawned, as forking a process with threads and database connections is unsafe.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(
        target=_serve, args=[theirs, niceness, with_django], name="parlour-worker", daemon=True
    )
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection, niceness: int, with_django: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.setpgid(0, 0)
        os.nice(niceness)
    threading.Thread(target=_follow_parent, daemon=True).start()
    if with_django:
        import_module("django").setup()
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
