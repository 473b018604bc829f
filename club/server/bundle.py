"""Every static file, read once, under one fingerprint of them all.

The fingerprint is a folder in each URL, so a module's relative imports carry it with no build step.
"""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.core.signals import request_started
from django.utils.module_loading import import_string

# Libraries' source maps weigh more than all the rest.
LEFT_OUT = ["*.map", ".*"]


class Bundle(NamedTuple):
    fingerprint: str
    files: dict[str, bytes]


@cache
def current() -> Bundle:
    """Kept in memory, so that an upgrade on disk cannot change what a URL gives."""
    files: dict[str, bytes] = {}
    for finder in get_finders():
        for name, storage in finder.list(LEFT_OUT):
            files.setdefault(Path(name).as_posix(), Path(storage.path(name)).read_bytes())
    for generator in settings.GENERATED_STATIC:
        files |= import_string(generator)()
    digest = sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + sha256(content).digest())
    return Bundle(digest.hexdigest()[:12], files)


class FingerprintedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{current().fingerprint}/{name}")


def _forget(environ: dict[str, Any], **kwargs: Any) -> None:
    if "text/html" in environ.get("HTTP_ACCEPT", ""):
        current.cache_clear()


if settings.DEBUG:
    # So that reloading a page shows an edit.
    request_started.connect(_forget)
