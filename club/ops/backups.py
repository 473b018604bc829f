"""A backup is a SQLite database, wherever it was taken, so any later release can open it."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path, PurePath
from urllib.parse import quote

from django.apps import apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.loader import MigrationLoader

from club.accounts.models import User
from club.base.refusals import Invalid

from .drafts import draft_folder

FILE = "backup"
BATCH = 500
# What SQLite says of a file that is no database, is a broken one, or lacks Parlour's tables.
BAD_CONTENTS = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)


def back_up(path: Path) -> None:
    """A consistent copy, while games go on. The file appears only once it is whole."""
    if path.exists():
        raise Invalid(f"{path} exists already. Choose another name.")
    if not path.absolute().parent.is_dir():
        raise Invalid(f"There is no folder {path.parent}.")
    if not User.objects.exists():
        raise Invalid(
            f"{connection.settings_dict['NAME']} has no accounts, so there is nothing to back up. "
            "Are PARLOUR_DATA_DIR and DATABASE_URL as the server has them?"
        )
    with draft_folder(path.absolute().parent) as folder:
        draft = folder / "draft"
        # It holds password hashes, and the seeds of running games.
        draft.touch(0o600)
        if connection.vendor == "sqlite":
            connection.ensure_connection()
            with closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")
        else:
            with _opened(draft), transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _copy_rows("default", FILE)
        draft.rename(path)


def restore(path: Path) -> None:
    """Into an empty database of either kind, all or nothing."""
    if User.objects.exists():
        raise Invalid("This club has accounts already. Restore into an empty data folder.")
    with draft_folder(Path(tempfile.gettempdir())) as folder:
        copy = folder / "copy"
        _copy_checked(path, copy)
        with _opened(copy):
            _copy_rows(FILE, "default")


def read_only_uri(path: PurePath) -> str:
    """`as_uri` would make a host of the server in a Windows share's path, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path.as_posix()), safe='')}?mode=ro"


def _copy_checked(path: Path, copy: Path) -> None:
    """Through SQLite, as a crashed server's own file has its latest games in a log beside it."""
    source = read_only_uri(path.resolve(strict=True))
    try:
        with closing(sqlite3.connect(copy)) as backup:
            with closing(sqlite3.connect(source, uri=True)) as original:
                original.backup(backup)
            applied = set(backup.execute("SELECT app, name FROM django_migrations"))
            whole = backup.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF not in BAD_CONTENTS:
            raise Invalid(f"Cannot copy {path} to {copy.parent.parent}: {error}.") from None
        applied, whole = set(), False
    if not whole or ("games", "0001_initial") not in applied:
        raise Invalid(f"{path} is not a Parlour backup, or it is damaged.")
    if applied - set(MigrationLoader(None).disk_migrations):
        raise Invalid(f"{path} comes from a later release of Parlour. Upgrade first.")


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """The file as a second database, brought up to this release."""
    given = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": path}}
    connections.settings[FILE] = connections.configure_settings(given)["default"]
    try:
        call_command("migrate", database=FILE, verbosity=0, interactive=False)
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _copy_rows(source: str, target: str) -> None:
    everything = apps.get_models(include_auto_created=True)
    models = [model for model in everything if not model._meta.proxy]
    ops = connections[target].ops
    with transaction.atomic(target), connections[target].cursor() as cursor:
        # Migrating has filled a few tables, with ids of its own.
        for statement in ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            rows = model._base_manager.using(source).order_by().iterator(BATCH)
            fields = model._meta.concrete_fields
            while batch := list(islice(rows, BATCH)):
                # Raw, or a field that stamps the time would stamp it again.
                model._base_manager._insert(batch, fields, raw=True, using=target)  # type: ignore[attr-defined]
        for statement in ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
