"""A bot's process: lines in and out, within limits."""

from __future__ import annotations

import errno
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

import psutil

from ..errors import Fault, Killed, LabError
from ..terms import Terms
from .watchdog import Watchdog

if TYPE_CHECKING:
    from .sandbox import Sandbox

T = TypeVar("T")

START_SECONDS = 5.0
LONGEST_LINE = 64 * 1024
PRINTS_KEPT = 2000
# The first line from a sandbox. Until then, nothing of the bot's has run.
STARTED = "started"
# As Python reports it, and as a shell or a sandbox does.
KILLED = (-9, 128 + 9)
ENVIRONMENT = {
    # Sets of text keep one order.
    "PYTHONHASHSEED": "0",
    "PYTHONBREAKPOINT": "0",
    "PYTHONUNBUFFERED": "1",
    "PYTHONUTF8": "1",
    # Numeric libraries would start a thread for each core, and spend the bot's time on them.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}

_running: set[Process] = set()


@dataclass(frozen=True)
class Launch:
    command: Sequence[str]
    folder: Path
    sandbox: Sandbox | None = None
    shows_prints: bool = False


class Process:
    def __init__(self, launch: Launch, terms: Terms) -> None:
        self.launch, self.terms, self._prints = launch, terms, b""
        self._popen = _start(launch, terms.megabytes)
        self._stdin, self._stdout, self._stderr = cast(
            list[BufferedReader], [self._popen.stdin, self._popen.stdout, self._popen.stderr]
        )
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        has_failed = launch.sandbox and self._stdout.readline().strip() != STARTED.encode()
        self.watchdog = Watchdog(self._popen.pid, terms.megabytes, self.kill)
        _running.add(self)
        if has_failed:
            self.close()
            raise LabError(f"The sandbox did not start: {' '.join(self.printed().split())}")

    @property
    def is_alive(self) -> bool:
        return self._popen.poll() is None

    def ask(self, request: bytes, seconds: float, find: Callable[[bytes], T | None]) -> T:
        """Send this, and read until `find` sees an answer in a line. The other lines are prints."""
        self.watchdog.ask(seconds)
        try:
            self._stdin.write(request)
            self._stdin.flush()
        except OSError:
            raise self._fault() from None
        # A line past the limit comes in pieces.
        while line := self._stdout.readline(LONGEST_LINE):
            if (answer := find(line)) is not None:
                self.watchdog.answered(self.terms.move_time)
                if self.watchdog.fault:
                    break
                return answer
            self._note(line)
        raise self._fault()

    def printed(self) -> str:
        """It ends the process, as only then is it sure that all has been read."""
        self.close()
        return self._prints.decode(errors="replace")

    def forget_prints(self) -> None:
        self._prints = b""

    def kill(self) -> None:
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._popen.pid, signal.SIGKILL)
        self.watchdog.meter.kill_all()

    def close(self) -> None:
        if self not in _running:
            return
        _running.discard(self)
        self.watchdog.stop()
        self.kill()
        self._popen.wait()
        # With no sandbox, something that it started may have got away with the pipe.
        self._listener.join(1)
        with suppress(OSError):
            self._stdin.close()
        self._stdout.close()

    def _note(self, prints: bytes) -> None:
        self._prints = (self._prints + prints[-PRINTS_KEPT:])[-PRINTS_KEPT:]
        if self.launch.shows_prints:
            sys.stderr.buffer.write(prints)
            sys.stderr.buffer.flush()

    def _listen(self) -> None:
        with self._stderr:
            while prints := self._stderr.read1():
                self._note(prints)

    def _fault(self) -> Fault:
        status = None
        with suppress(subprocess.TimeoutExpired):
            status = self._popen.wait(1)
        found, printed = self.watchdog.fault, self.printed()
        if found:
            return Fault(found.kind, found.message, printed=printed)
        if status in KILLED:
            return Killed("crash", "was killed", printed=printed)
        ending = "closed its output" if status is None else f"ended with exit status {status}"
        return Fault("crash", f"{ending} before it answered", printed=printed)


def kill_all() -> None:
    """From any thread."""
    running = list(_running)
    for process in running:
        process.kill()
    psutil.wait_procs([process.watchdog.meter.root for process in running], timeout=1)


def _start(launch: Launch, megabytes: int) -> subprocess.Popen[bytes]:
    command, environment = launch.command, {**os.environ, **ENVIRONMENT}
    if launch.sandbox:
        command, environment = launch.sandbox.around(launch, megabytes), {}
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command,
            cwd=launch.folder,
            env=environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
    except OSError as error:
        if error.errno in (errno.ENOEXEC, errno.ENOENT, errno.EACCES) and not launch.sandbox:
            raise Fault("start", f"cannot be run: {error.strerror}") from None
        raise LabError(f"Cannot start {command[0]}: {error.strerror}.") from None
