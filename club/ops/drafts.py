"""Scratch folders that hold a copy of the club, and so must not outlive a command that is killed.

Each is noted in the data folder before it is made. Its command holds a lock on the note.
"""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from filelock import FileLock, Timeout

PREFIX = "parlour-draft-"


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    delete_abandoned()
    name = PREFIX + secrets.token_hex(8)
    note, folder = settings.DATA_DIR / f"{name}.txt", parent.absolute() / name
    try:
        with FileLock(note.with_suffix(".lock")):
            note.write_text(str(folder.parent), "utf-8")
            folder.mkdir(0o700)
            yield folder
    finally:
        _delete(note)


def delete_abandoned() -> None:
    for note in settings.DATA_DIR.glob(f"{PREFIX}*.txt"):
        with suppress(Timeout):
            FileLock(note.with_suffix(".lock")).acquire(timeout=0).lock.release()
            _delete(note)


def _delete(note: Path) -> None:
    """The note stays for as long as its folder resists."""
    with suppress(OSError):
        if (folder := Path(note.read_text("utf-8")) / note.stem).exists():
            shutil.rmtree(folder)
        note.unlink()
        note.with_suffix(".lock").unlink()
