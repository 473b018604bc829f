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
OWN_CHOOSE = re.compile(r"^(?:def +choose\b|choose *[=:])", re.MULTILINE)
CHOOSE = re.compile(rf"{OWN_CHOOSE.pattern}|^from +\S+ +import\b.*\bchoose\b", re.MULTILINE)
TEST = re.compile(r"(?:^|/)[Tt]est(?:s|er)?[/_.A-Z]|(?:[_.]test|Test)(?:s|er)?\.\w+$")
# In a script that only saves its author some typing.
PARLOUR = re.compile(r"\bparlour +(?:duel|connect|replay)\b")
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


def has_bot(files: Files) -> bool:
    return any(is_bot(path) and not TEST.search(str(name)) for name, path in files.items())


def main_file(files: Files) -> PurePosixPath:
    programs = [n for n in files if n.name in PROGRAMS and not PARLOUR.search(_text(files[n]))]
    code = [name for name in files if name.suffix.lower() in SUFFIXES or name in programs]
    if not code:
        raise Fault(
            "start", "has no file of Python, Java or Node, and no program called run or uci"
        )
    left = [name for name in code if name in programs or is_bot(files[name])] or code
    left = [name for name in left if not TEST.search(str(name))] or left
    origin = _origin({name: files[name] for name in left})
    used = {word for name in left for word in names_used(files[name]) - {name.stem}}
    for is_preferred in (
        lambda name: name.name in PROGRAMS,
        lambda name: name.stem.lower() == USUAL_NAMES[0],
        lambda name: name == origin,
        lambda name: name.stem not in used,
        lambda name: name.stem.lower() in USUAL_NAMES,
    ):
        left = list(filter(is_preferred, left)) or left
    left = [name for name in left if len(name.parts) == min(len(other.parts) for other in left)]
    if len(left) > 1:
        names = ", ".join(sorted(map(str, left))[:4])
        raise Fault("start", f"has several files that may be the bot: {names}. Hand in one as bot")
    return left[0]


def _origin(files: Files) -> PurePosixPath | None:
    """The one that defines `choose`, if the rest may be scripts that import it to try it out."""
    definers = [name for name, path in files.items() if OWN_CHOOSE.search(_text(path))]
    is_flat = len({name.parent for name in files}) == 1
    has_usual_name = any(name.stem.lower() in USUAL_NAMES for name in files)
    return definers[0] if len(definers) == 1 and is_flat and not has_usual_name else None


def _text(path: Path) -> str:
    """Only ASCII is looked for. Without its zeros, UTF-16 shows that too."""
    with path.open("rb") as file:
        data = file.read(READ_AT_MOST).replace(b"\0", b"").replace(b"\r", b"\n")
    return data.decode("ascii", "ignore")
