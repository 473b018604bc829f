"""Reading the environment. Each mistake is one ImproperlyConfigured line that names its cure."""

import os
import secrets
import tempfile
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

from .offline import DATA_DIR

env = environ.Env()


def data_folder() -> Path:
    folder = DATA_DIR
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} ({error.strerror}). "
            "Set PARLOUR_DATA_DIR to a folder of your own."
        ) from None
    return folder


def secret_key(folder: Path) -> str:
    if given := os.environ.get("PARLOUR_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        # Locked, so that two commands started together agree on one key.
        with FileLock(folder / "secret-key.lock"):
            # An empty file is from a first start that was cut short.
            if not (path.exists() and path.read_text().strip()):
                path.touch()
                path.chmod(0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Cannot use the key in {path} ({error.strerror}).") from None


def public_url() -> SplitResult | None:
    given = os.environ.get("PARLOUR_URL", "").strip()
    if not given:
        return None
    with suppress(ValueError):
        url = urlsplit(given.lower().rstrip("/"))
        if url.scheme in ("http", "https") and url.hostname and not url.path and url.port != 0:
            # Browsers leave the default port out of the origin that they send.
            default = ":443" if url.scheme == "https" else ":80"
            return url._replace(netloc=url.netloc.removesuffix(default), query="", fragment="")
    raise ImproperlyConfigured(
        f"PARLOUR_URL must be an address with no path, like https://club.example, not {given!r}."
    )


def redis_url() -> str:
    if url := os.environ.get("REDIS_URL", ""):
        _require("redis", "REDIS_URL")
        from redis.connection import parse_url

        try:
            parse_url(url)  # type: ignore[no-untyped-call]
        except ValueError:
            raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379.") from None
    return url


def _require(package: str, setting: str) -> None:
    if find_spec(package) is None:
        raise ImproperlyConfigured(
            f'{setting} needs {package}: pip install ".[larger]" in the clone.'
        )


def _database_from_url() -> dict[str, Any]:
    with suppress(ValueError):
        config: dict[str, Any] = env.db_url("DATABASE_URL")
        engine = config.get("ENGINE", "").rpartition(".")[2]
        if engine in ("postgresql", "sqlite3") and config["NAME"]:
            if engine == "postgresql":
                _require("psycopg", "DATABASE_URL")
            return config
    raise ImproperlyConfigured("DATABASE_URL must look like postgres://user@host:5432/name.")


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "parlour.sqlite3",
    }
    if os.environ.get("DATABASE_URL"):
        config = _database_from_url()
    if "sqlite" in config["ENGINE"]:
        config["OPTIONS"] = {
            # IMMEDIATE takes the write lock at once: it is SQLite's form of locking the game.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    # Threads are few and long-lived, so each keeps its connection.
    return {**config, "CONN_MAX_AGE": None}
