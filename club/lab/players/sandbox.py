"""Confining a bot with bubblewrap. docs/contests.md says what this does and does not keep out."""

import ctypes
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..errors import LabError
from ..games import LabGame
from . import host
from .process import ENVIRONMENT, STARTED, Launch

HOME, ENGINES, HOST = "/bot", "/parlour", "/parlour/host.py"
SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store")
# What the programs in those need of /etc.
CONFIGURATION = ("alternatives", "ld.so.cache", "java*", "crypto-policies")
SCRATCH_BYTES = 64 * 2**20
MOST_PROCESSES, MOST_OPEN_FILES = 128, 256
KEYCTL, JOIN_SESSION_KEYRING = {"x86_64": 250, "aarch64": 219, "armv7l": 311}, 1
ADVICE = "If you trust every entry, add --no-sandbox."


@dataclass(frozen=True)
class Sandbox:
    arguments: tuple[str, ...]

    def around(self, launch: Launch, megabytes: int) -> list[str]:
        _leave_keyring()
        # The watchdog holds a bot to its memory. This stops one that outruns the watchdog.
        data = (2 * megabytes + 512) * 2**20
        return [
            *self.arguments,
            *("--ro-bind", str(launch.folder), HOME, "--chdir", HOME),
            *("--remount-ro", "/", "--"),
            *("prlimit", f"--data={data}", f"--nproc={MOST_PROCESSES}", "--core=0"),
            *(f"--fsize={SCRATCH_BYTES}", f"--nofile={MOST_OPEN_FILES}"),
            *("sh", "-c", f'echo {STARTED}; exec "$@"', "sh", *launch.command),
        ]


def build(game: LabGame, hidden: Iterable[Path]) -> Sandbox:
    """A sandbox that has been tried. `hidden` are paths to cover, should they lie in its view."""
    program = shutil.which("bwrap")
    if program is None:
        raise LabError(
            f"A contest needs bubblewrap, on Linux: sudo apt install bubblewrap. {ADVICE}"
        )
    shown = list(_shown())
    arguments = [program, "--unshare-all", "--unshare-user", "--disable-userns"]
    arguments += ["--die-with-parent", "--cap-drop", "ALL", "--hostname", "parlour"]
    arguments += ["--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev"]
    for scratch in ("/tmp", "/dev/shm"):
        arguments += ["--size", str(SCRATCH_BYTES), "--tmpfs", scratch]
    arguments += ["--remount-ro", "/dev"]
    for path in shown:
        arguments += ["--ro-bind", str(path), str(path)]
    arguments += _covering([*hidden, *_own_code(game)], shown)
    engine = f"{ENGINES}/{game.engine_package.replace('.', '/')}"
    arguments += ["--ro-bind", str(_folder_of(game.engine_package)), engine]
    arguments += ["--ro-bind", host.__file__, HOST]
    environment = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8"}
    for name, value in (ENVIRONMENT | environment | {"PYTHONPATH": ENGINES}).items():
        arguments += ["--setenv", name, value]
    sandbox = Sandbox(tuple(arguments))
    _try(sandbox, game)
    return sandbox


def _shown() -> Iterator[Path]:
    """The system's programs and libraries, and this Python with all that is installed in it."""
    yield from filter(Path.exists, map(Path, SYSTEM))
    for pattern in CONFIGURATION:
        yield from Path("/etc").glob(pattern)
    # Not a whole prefix, which may be someone's home.
    for prefix in dict.fromkeys(map(Path, (sys.base_prefix, sys.prefix))):
        parts = (prefix / part for part in ("bin", "lib", "lib64", "pyvenv.cfg"))
        yield from (part for part in parts if part.exists() and not part.is_relative_to("/usr"))
    if node := shutil.which("node"):
        yield Path(node).resolve()
    if java := shutil.which("java"):
        yield Path(java).resolve().parents[1]


def _own_code(game: LabGame) -> Iterator[Path]:
    """An entry could otherwise just ask one of the built-in levels."""
    for package in (game.engine_package, __name__):
        yield _folder_of(package.partition(".")[0])
    yield from map(Path, game.outside_programs())


def _covering(hidden: Iterable[Path], shown: list[Path]) -> Iterator[str]:
    paths = {path.resolve() for path in hidden if path.exists()}
    for path in paths:
        if any(parent in paths for parent in path.parents):
            continue
        for root in shown:
            if path.is_relative_to(root.resolve()):
                there = str(root / path.relative_to(root.resolve()))
                if path.is_dir():
                    yield from ("--tmpfs", there, "--remount-ro", there)
                else:
                    yield from ("--ro-bind", os.devnull, there)


def _folder_of(package: str) -> Path:
    spec = find_spec(package)
    assert spec is not None
    return Path(str(spec.origin)).parent


def _leave_keyring() -> None:
    """Children inherit the kernel's session keyring, where a bot could leave itself a note."""
    with suppress(KeyError):
        ctypes.CDLL(None).syscall(KEYCTL[platform.machine()], JOIN_SESSION_KEYRING, None)


def _try(sandbox: Sandbox, game: LabGame) -> None:
    command = [sys.executable, "-P", "-c", f"import {game.engine_package}"]
    trial = sandbox.around(Launch(command, Path(sysconfig.get_path("stdlib"))), 1024)
    done = subprocess.run(trial, env={}, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = "".join(done.stderr.strip().splitlines()[-1:]).rstrip(".")
        raise LabError(f"bubblewrap 0.8 or later must work here, but: {cause}. {ADVICE}")
