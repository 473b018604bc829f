"""Serves the bundle from the event loop, so that no file waits for a thread."""

import asyncio
import gzip
import mimetypes
from functools import lru_cache
from typing import NamedTuple

from django.conf import settings

from . import bundle
from .asgi_types import Receive, Scope, Send

FOR_GOOD = "public, max-age=31536000, immutable"
# Python's own table: Windows' registry may call a script plain text, which no browser would run.
TYPES = mimetypes.MimeTypes()

_gzipped = lru_cache(1000)(gzip.compress)


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes = b""


async def serve(scope: Scope, receive: Receive, send: Send) -> None:
    status, headers, body = await _answer(scope)
    headers["x-content-type-options"] = "nosniff"
    if status != 304:
        headers["content-length"] = str(len(body))
    encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
    await send({"type": "http.response.start", "status": status, "headers": encoded})
    await send({"type": "http.response.body", "body": b"" if scope["method"] == "HEAD" else body})


async def _answer(scope: Scope) -> Answer:
    """Without its fingerprint, a file is checked on each use. Another release's is not found."""
    fingerprint, files = bundle.current()
    path, asked = scope["path"].removeprefix(settings.STATIC_URL), dict(scope["headers"])
    name = path.removeprefix(f"{fingerprint}/")
    if scope["method"] not in ("GET", "HEAD"):
        return Answer(405, {"allow": "GET, HEAD"})
    if name not in files:
        return Answer(404, {"cache-control": "no-store"})
    headers = {
        "cache-control": "no-cache" if name == path else FOR_GOOD,
        "etag": f'W/"{fingerprint}"',
        "vary": "Accept-Encoding",
    }
    if fingerprint.encode() in asked.get(b"if-none-match", b""):
        return Answer(304, headers)
    headers["content-type"] = _type_of(name)
    if b"gzip" not in asked.get(b"accept-encoding", b""):
        return Answer(200, headers, files[name])
    return Answer(200, headers | {"content-encoding": "gzip"}, await _compressed(files[name]))


async def _compressed(content: bytes) -> bytes:
    """A library's megabyte would hold up the loop, the first time."""
    if len(content) > 50_000:
        return await asyncio.to_thread(_gzipped, content)
    return _gzipped(content)


@lru_cache(1000)
def _type_of(name: str) -> str:
    kind = TYPES.guess_type(name)[0] or "application/octet-stream"
    return f"{kind}; charset=utf-8" if kind.startswith("text/") else kind
