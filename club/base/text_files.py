"""Text as people's programs really save it."""

import codecs

from django.utils.translation import gettext_lazy as _

from club.base.refusals import Invalid

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
NOT_TEXT = {
    b"PK\x03\x04": _("This is a workbook or a zip archive. Save or unpack it as %(format)s first."),
    b"\xd0\xcf\x11\xe0": _("This is an Office document. Save or unpack it as %(format)s first."),
    b"%PDF": _("This is a PDF. Save or unpack it as %(format)s first."),
    b"\x1f\x8b": _("This is a compressed file. Save or unpack it as %(format)s first."),
    b"{\\rtf": _("This is a word processor's document. Save or unpack it as %(format)s first."),
}


def read_text(data: bytes, wanted: str) -> str:
    """The text, with `\\n` for line ends. `wanted` names the format, for when this is none."""
    for start, advice in NOT_TEXT.items():
        if data.startswith(start):
            raise Invalid.field("file", advice % {"format": wanted})
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, errors="replace")
    else:
        # Line by line, as files that were joined together may each have had their own.
        text = "".join(map(_narrow_line, data.splitlines(keepends=True)))
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = text.replace("\r", "\n").rstrip("\x00\x1a")
    if "\x00" in text:
        raise Invalid.field(
            "file", _("This is not a text file. Save it as %(format)s first.") % {"format": wanted}
        )
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in MARKS.items():
        if data.startswith(mark):
            return encoding
    # UTF-16 without its mark: Latin letters leave every other byte zero.
    start = data[:400]
    for encoding, halves in (("utf-16-le", start[1::2]), ("utf-16-be", start[::2])):
        if halves.count(0) > len(halves) / 2:
            return encoding
    return None


def _narrow_line(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
