"""Unpacking a zip that came from someone else."""

import errno
import lzma
import re
import shutil
import stat
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import BadZipFile, ZipFile, ZipInfo

from club.base.refusals import Invalid
from club.base.text_files import read_text

from ..errors import LabError

UTF8_NAMES, ENCRYPTED = 0x800, 0x1
DAMAGED = (BadZipFile, EOFError, NotImplementedError, ValueError, zlib.error, lzma.LZMAError)


def unpack(archive: Path, into: Path, most_bytes: int, most_files: int) -> None:
    """A zip cannot give more than the sizes that it states, so those are checked first."""
    try:
        with ZipFile(archive) as opened:
            members = _wanted(archive, opened.infolist())
            if len(members) > most_files:
                raise LabError(f"{archive.name} has more than {most_files:,} files.")
            if sum(member.file_size for member in members) > most_bytes:
                raise LabError(f"{archive.name} unpacks to more than {most_bytes // 2**20} MB.")
            if any(member.flag_bits & ENCRYPTED for member in members):
                raise LabError(f"{archive.name} needs a password. Unpack it yourself first.")
            into.mkdir(parents=True, exist_ok=True)
            for member, path in members.items():
                _extract(opened, member, into, path, archive)
    except DAMAGED:
        raise LabError(f"{archive.name} is not a zip that can be read.") from None


def _wanted(archive: Path, members: list[ZipInfo]) -> dict[ZipInfo, PurePosixPath]:
    """Its plain files. `.git` or a virtual environment would use up a student's allowance."""
    names = dict(zip(members, _names(members), strict=True))
    paths = {member: _inside(archive, name) for member, name in names.items()}
    environments = {path.parent for path in paths.values() if path.name == "pyvenv.cfg"}
    environments -= {path.parent for path in paths.values() if path.suffix == ".py"}
    return {
        member: path
        for member, path in paths.items()
        if not (names[member].endswith("/") or stat.S_ISLNK(member.external_attr >> 16))
        if not any(part.startswith(".") for part in path.parts)
        if not (environments and environments.intersection(path.parents))
    }


def _names(members: list[ZipInfo]) -> list[str]:
    """Windows and macOS write names in encodings that the zip does not state."""
    names = {member: member.filename for member in members}
    if plain := [m for m in members if not (m.flag_bits & UTF8_NAMES or m.filename.isascii())]:
        with suppress(Invalid):
            text = read_text("\n".join(names[m] for m in plain).encode("cp437"), "names")
            names |= zip(plain, text.split("\n"), strict=True)
    return [name.replace("\\", "/") for name in names.values()]


def _inside(archive: Path, name: str) -> PurePosixPath:
    path = PurePosixPath(name)
    if path.is_absolute() or ".." in path.parts or re.match(r"[A-Za-z]:", name):
        raise LabError(f"{archive.name} names a path outside itself: {name[:80]!r}.")
    return path


def _extract(opened: ZipFile, member: ZipInfo, into: Path, path: PurePosixPath, zip: Path) -> None:
    try:
        (into / path).parent.mkdir(parents=True, exist_ok=True)
        with opened.open(member) as source, (into / path).open("xb") as target:
            shutil.copyfileobj(source, target)
    except (FileExistsError, NotADirectoryError):
        raise LabError(f"{zip.name} has two files of one name: {str(path)[:80]!r}.") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise
        raise LabError(
            f"{zip.name} has a file that cannot be unpacked: {str(path)[:80]!r}."
        ) from None
