"""Text as people's programs really save it."""

import codecs
import io
import re
from typing import NamedTuple

import chardet
from django.utils.translation import gettext_lazy as _

from club.base.refusals import Invalid

# What pages offer. The API and commands take any of Python's names.
ENCODINGS = {
    "utf-8": _("Unicode (UTF-8)"),
    "utf-16": _("Unicode (UTF-16)"),
    "windows-1252": _("Western European (Windows-1252)"),
    "mac-roman": _("Western European (Mac Roman)"),
    "cp850": _("Western European (DOS 850)"),
    "windows-1250": _("Central European (Windows-1250)"),
    "iso-8859-2": _("Central European (ISO 8859-2)"),
    "windows-1257": _("Baltic (Windows-1257)"),
    "windows-1251": _("Cyrillic (Windows-1251)"),
    "koi8-r": _("Cyrillic (KOI8-R)"),
    "windows-1253": _("Greek (Windows-1253)"),
    "windows-1254": _("Turkish (Windows-1254)"),
    "windows-1255": _("Hebrew (Windows-1255)"),
    "windows-1256": _("Arabic (Windows-1256)"),
    "windows-1258": _("Vietnamese (Windows-1258)"),
    "cp874": _("Thai (Windows-874)"),
    "gb18030": _("Simplified Chinese (GBK, GB18030)"),
    "big5": _("Traditional Chinese (Big5)"),
    "cp932": _("Japanese (Shift JIS)"),
    "cp949": _("Korean (EUC-KR)"),
}
# Python counts these as text encodings, but no program saves a file in them.
NOT_FOR_FILES = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7")
NOT_TEXT = {
    b"PK\x03\x04": _("This is a workbook or a zip archive. Save or unpack it as %(format)s first."),
    b"\xd0\xcf\x11\xe0": _("This is an Office document. Save or unpack it as %(format)s first."),
    b"%PDF": _("This is a PDF. Save or unpack it as %(format)s first."),
    b"\x1f\x8b": _("This is a compressed file. Save or unpack it as %(format)s first."),
    b"{\\rtf": _("This is a word processor's document. Save or unpack it as %(format)s first."),
}
# What old programs leave at the end of a file, unless it is part of a wide letter.
PADDING = re.compile(rb"[\x00\x1a](?<=[^\x00\x1a]{2}.)[\x00\x1a]*+\Z")
# chardet weighs only the first 16 KB that it is given, and there moves would drown the names.
LONG_ASCII = re.compile(rb"(?<=[\x01-\x7f]{16})[\x01-\x7f]+(?=[\x01-\x7f]{16})")


class TextFile(NamedTuple):
    # With `\n` for line ends.
    text: str
    encoding: str
    is_guess: bool


def read_text(data: bytes, wanted: str, encoding: str = "") -> str:
    return read_file(data, wanted, encoding).text


def read_file(data: bytes, wanted: str, encoding: str = "") -> TextFile:
    """`wanted` names the format, for when this is none. `encoding` is the user's word for it."""
    check_encoding(encoding)
    _refuse_other_formats(data, wanted)
    used = encoding or _likeliest_encoding(data)
    text = _decoded(data, used) if used else ""
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = text.replace("\r", "\n").rstrip("\x00\x1a")
    if not used or "\x00" in text:
        detail = _("This is not a text file. Save it as %(format)s first, or name its encoding.")
        raise Invalid.field("file", detail % {"format": wanted})
    is_sure = encoding or used.lower().startswith(("ascii", "utf"))
    return TextFile(text, used, is_guess=not is_sure)


def stream_text(file: io.BufferedReader, wanted: str) -> io.TextIOWrapper:
    """For a file too large to hold, in which letters beyond ASCII do not matter."""
    _refuse_other_formats(start := file.peek(), wanted)
    return io.TextIOWrapper(file, _likeliest_encoding(start) or "utf-8", errors="replace")


def check_encoding(name: str) -> None:
    """Refuses a name in which no text file is saved. An empty one is no choice, and passes."""
    try:
        # Encoding fails for a codec that is not for text, such as zip.
        is_known = not name or (" ".encode(name) and codecs.lookup(name).name not in NOT_FOR_FILES)
    except (LookupError, ValueError):
        is_known = False
    if not is_known:
        detail = _("%(name)s is not a text encoding. Name one like utf-8, windows-1251 or gbk.")
        raise Invalid.field("encoding", detail % {"name": ascii(name[:40])})


def _refuse_other_formats(data: bytes, wanted: str) -> None:
    for start, advice in NOT_TEXT.items():
        if data.startswith(start):
            raise Invalid.field("file", advice % {"format": wanted})


def _likeliest_encoding(data: bytes) -> str | None:
    sample = LONG_ASCII.sub(b"", PADDING.sub(b"", data))
    era = chardet.EncodingEra.MODERN_WEB
    return chardet.detect(sample, max_bytes=len(sample) + 1, encoding_era=era)["encoding"]


def _decoded(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, errors="replace").count("\n") + 1
        detail = _("Line %(line)d is not in %(encoding)s. Name another encoding.")
        raise Invalid.field("file", detail % {"line": line, "encoding": encoding}) from None
