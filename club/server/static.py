"""Answers for the bundle's files. They need no thread, so none waits behind a page."""

import gzip
import mimetypes
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings

from . import bundle

FOR_GOOD = "public, max-age=31536000, immutable"
# Python's own table: Windows' registry may call a script plain text, which no browser would run.
TYPES = mimetypes.MimeTypes()


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes = b""


def answer(method: str, path: str, *, encodings: str, known: str) -> Answer:
    """Without its fingerprint, a file is checked on each use. Another release's is not found."""
    fingerprint, files = bundle.current()
    path = path.removeprefix(settings.STATIC_URL)
    name = path.removeprefix(f"{fingerprint}/")
    if method not in ("GET", "HEAD"):
        return Answer(405, {"Allow": "GET, HEAD"})
    if name not in files:
        return Answer(404, {"Cache-Control": "no-store"})
    headers = {
        "Cache-Control": "no-cache" if name == path else FOR_GOOD,
        "ETag": f'W/"{fingerprint}"',
        "Vary": "Accept-Encoding",
    }
    if fingerprint in known:
        return Answer(304, headers)
    headers |= {"Content-Type": _type_of(name), "X-Content-Type-Options": "nosniff"}
    if "gzip" not in encodings:
        return Answer(200, headers, files[name])
    return Answer(200, headers | {"Content-Encoding": "gzip"}, _gzipped(files[name]))


@lru_cache(1000)
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6)


@lru_cache(1000)
def _type_of(name: str) -> str:
    kind = TYPES.guess_type(name)[0] or "application/octet-stream"
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
