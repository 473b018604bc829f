"""From a folder or a zip to its entries."""

import os
import tempfile
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import file_digest, sha256
from itertools import islice
from pathlib import Path, PurePosixPath

from ..errors import Fault, LabError
from ..players.entrants import SUFFIXES
from . import archives, sources
from .platforms import handed_in

MOST_BYTES, MOST_FILES, MOST_ENTRIES = 500 * 2**20, 20_000, 1000
ENTRY_BYTES, ENTRY_FILES = 20 * 2**20, 2000
CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


@dataclass
class Submission:
    name: str
    files: dict[PurePosixPath, Path] = field(default_factory=dict)
    main: PurePosixPath | None = None
    # Why it has no `main`.
    problem: Fault | None = None


@dataclass
class Field:
    entries: list[Submission]
    # Loose files that are no bots, and that no bot imports.
    left_out: list[str]

    def digest(self) -> str:
        total = sha256()
        for entry in self.entries:
            for name, path in sorted(entry.files.items()):
                with path.open("rb") as file:
                    content = file_digest(file, "sha256").hexdigest()
                total.update(ascii((entry.name, str(name), content)).encode())
        return total.hexdigest()


@contextmanager
def read(source: Path, out: Path) -> Iterator[Field]:
    """The files of a zip last as long as the block. `out` is no entry, wherever it is."""
    if not source.exists():
        raise LabError(f"{source} does not exist.")
    with tempfile.TemporaryDirectory(prefix="parlour-") as scratch:
        folder = source
        if not source.is_dir():
            folder = Path(scratch, "all")
            archives.unpack(source, folder, MOST_BYTES, MOST_FILES)
        found = _Sorter(Path(scratch)).sort(
            [path for path in _children(_unwrapped(folder)) if path.resolve() != out.resolve()]
        )
        if not found.entries:
            raise LabError(f"{source} has no entries: files such as ana.py, or a folder for each.")
        yield found


def _children(folder: Path) -> list[Path]:
    """A link is passed over, as it could lead to anything of the lecturer's."""
    return [
        path
        for path in sorted(folder.iterdir())
        if not (path.name.startswith(".") or path.name in CLUTTER or path.is_symlink())
        if path.is_file() or (path.is_dir() and not _is_made_by_a_tool(path))
    ]


def _is_made_by_a_tool(folder: Path) -> bool:
    """A contest's results, or a virtual environment."""
    is_contest = (folder / "contest.json").exists() and (folder / "entries").exists()
    return is_contest or ((folder / "pyvenv.cfg").exists() and not any(folder.glob("*.py")))


def _unwrapped(folder: Path) -> Path:
    """Zipping a folder puts everything inside one more."""
    children = _children(folder)
    if len(children) != 1 or not children[0].is_dir() or handed_in(children[0].name):
        return folder
    stems = {path.stem.lower() for path in _children(children[0]) if path.is_file()}
    return folder if stems & {"bot", *sources.PROGRAMS} else _unwrapped(children[0])


def _walk(path: Path, name: PurePosixPath) -> Iterator[tuple[PurePosixPath, Path]]:
    waiting = [(name, path)]
    while waiting:
        name, path = waiting.pop()
        if path.is_file():
            yield name, path
        else:
            waiting += [(name / child.name, child) for child in _children(path)]


def _shown(name: str) -> str:
    """On one line, and in the form that a keyboard makes."""
    text = unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
    return " ".join("".join(c if c.isprintable() else " " for c in text).split()) or "?"


class _Sorter:
    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch

    def sort(self, paths: list[Path]) -> Field:
        students: dict[tuple[str, str], dict[str, Path]] = defaultdict(dict)
        parcels: list[tuple[str, dict[str, Path]]] = []
        loose = []
        for path in paths:
            if handed := handed_in(path.name):
                own = students[handed.student, handed.number]
                # The names are in order, so a later upload takes an earlier one's place.
                own |= dict.fromkeys(handed.files or [path.name if own else ""], path)
            elif path.is_dir() or path.suffix.lower() == ".zip":
                parcels.append((path.name if path.is_dir() else path.stem, {"": path}))
            else:
                loose.append(path)
        namesakes = Counter(student.casefold() for student, _ in students)
        for (student, number), own in students.items():
            is_shared = namesakes[student.casefold()] > 1
            parcels.append((f"{student} {number}" if is_shared else student, own))
        bots = _with_helpers(loose)
        if len(parcels) + len(bots) > MOST_ENTRIES:
            raise LabError(f"A contest takes at most {MOST_ENTRIES:,} entries.")
        entries = [self._opened(name, own) for name, own in parcels]
        for bot, helpers in bots.items():
            own = {path.name: path for path in (bot, *helpers)}
            entries.append(self._opened(bot.stem, own, PurePosixPath(bot.name)))
        _require_distinct(entries)
        used = {path for bot, helpers in bots.items() for path in (bot, *helpers)}
        left_out = [_shown(path.name) for path in loose if path not in used]
        return Field(sorted(entries, key=lambda entry: entry.name.casefold()), left_out)

    def _opened(
        self, name: str, parcel: dict[str, Path], main: PurePosixPath | None = None
    ) -> Submission:
        """What is wrong with one student's files is held against that entry alone."""
        try:
            files = dict(islice(self._files(parcel), ENTRY_FILES + 1))
            if len(files) > ENTRY_FILES:
                raise Fault("start", f"has more than {ENTRY_FILES:,} files")
            if sum(path.stat().st_size for path in files.values()) > ENTRY_BYTES:
                raise Fault("start", f"is larger than {ENTRY_BYTES // 2**20} MB")
            return Submission(_shown(name), files, main or sources.main_file(files))
        except LabError as error:
            problem = Fault("start", f"cannot be opened: {_shown(str(error)).rstrip('.')}")
        except Fault as fault:
            problem = Fault(fault.kind, _shown(fault.message))
        return Submission(_shown(name), problem=problem)

    def _files(self, parcel: dict[str, Path]) -> Iterator[tuple[PurePosixPath, Path]]:
        """One zip in a parcel is unpacked, unless a bot lies beside it, whose data it may be."""
        found = (each for name, path in parcel.items() for each in _walk(path, PurePosixPath(name)))
        files = dict(islice(found, ENTRY_FILES + 1))
        zips = [name for name, path in files.items() if path.suffix.lower() == ".zip"]
        if len(zips) == 1 and not sources.has_bot(files):
            into = Path(tempfile.mkdtemp(dir=self.scratch))
            archives.unpack(files.pop(zips[0]), into, ENTRY_BYTES, ENTRY_FILES)
            files |= _walk(into, PurePosixPath())
        yield from files.items()


def _with_helpers(loose: list[Path]) -> dict[Path, list[Path]]:
    """Among loose files, a helper is one that is no bot, and that another file uses."""
    code = [path for path in loose if path.suffix.lower() in SUFFIXES]
    plain = [path for path in code if not sources.is_bot(path)]
    uses = {}
    for path in code:
        words = sources.names_used(path) - {path.stem}
        is_python = path.suffix == ".py"
        uses[path] = {p for p in plain if p.stem in words and (p.suffix == ".py") == is_python}
    helpers = set().union(*uses.values())
    return {path: _reached(path, uses) for path in code if path not in helpers}


def _reached(start: Path, uses: dict[Path, set[Path]]) -> list[Path]:
    found = list(uses[start])
    for path in found:
        found += uses[path].difference(found)
    return found


def _require_distinct(entries: list[Submission]) -> None:
    counts = Counter(entry.name.casefold() for entry in entries)
    for entry in entries:
        if counts[entry.name.casefold()] > 1:
            raise LabError(f"Two entries are called {entry.name}. Rename or remove one.")
        if entry.name.startswith("computer:"):
            raise LabError(f"{entry.name} is the name of a built-in level. Rename that entry.")
