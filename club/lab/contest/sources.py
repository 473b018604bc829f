"""Which of a submission's files is the bot. Nothing is run to find out."""

import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from ..errors import Fault
from ..players import java
from ..players.entrants import NODE, SUFFIXES

# Where each file goes in the entry, and where it is now.
Files = Mapping[PurePosixPath, Path]

# With no ending: a program that speaks JSON lines, and a chess engine.
PROGRAMS = ("run", "uci")
USUAL_NAMES = ("bot", "main", "index")
CHOOSE = re.compile(
    r"^(?:def +choose\b|choose *[=:]|from +\S+ +import\b.*\bchoose\b)", re.MULTILINE
)
IMPORT = re.compile(r"^\s*(?:from +(\w+)|import +([\w., ]+))", re.MULTILINE)
READ_AT_MOST = 2**20


def is_bot(path: Path) -> bool:
    """By its looks. A file with a mistake in it may be meant as one all the same."""
    suffix = path.suffix.lower()
    if suffix == ".py":
        return bool(CHOOSE.search(_text(path)))
    if suffix == ".java":
        return bool(java.MAIN.search(_text(path)))
    return "stdin" in _text(path) if suffix in NODE else suffix == ".jar"


def names_used(path: Path) -> set[str]:
    """Words in a source file that may name a helper beside it."""
    if path.suffix.lower() != ".py":
        return set(re.findall(r"\w+", _text(path)))
    found = IMPORT.findall(_text(path))
    return {word for groups in found for word in re.findall(r"\w+", " ".join(groups))}


def main_file(files: Files) -> PurePosixPath:
    code = [name for name in files if name.suffix.lower() in SUFFIXES or name.name in PROGRAMS]
    if not code:
        raise Fault(
            "start", "has no file of Python, Java or Node, and no program called run or uci"
        )
    left = [name for name in code if name.name in PROGRAMS or is_bot(files[name])] or code
    used = {word for name in left for word in names_used(files[name]) - {name.stem}}
    for is_preferred in (
        lambda name: name.name in PROGRAMS,
        lambda name: name.stem.lower() == USUAL_NAMES[0],
        lambda name: name.stem not in used,
        lambda name: name.stem.lower() in USUAL_NAMES,
    ):
        left = list(filter(is_preferred, left)) or left
    left = [name for name in left if len(name.parts) == min(len(other.parts) for other in left)]
    if len(left) > 1:
        names = ", ".join(sorted(map(str, left))[:4])
        raise Fault("start", f"has several files that may be the bot: {names}. Hand in one as bot")
    return left[0]


def _text(path: Path) -> str:
    """Only ASCII is looked for. Without its zeros, UTF-16 shows that too."""
    with path.open("rb") as file:
        data = file.read(READ_AT_MOST).replace(b"\0", b"").replace(b"\r", b"\n")
    return data.decode("ascii", "ignore")
