"""Who may serve a database: one process, or on PostgreSQL several that share Redis and a key."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import Error, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.crypto import salted_hmac
from filelock import FileLock, Timeout

from club.base.preparing import PARLOUR, preparing

# Advisory locks, which a server holds for as long as it runs.
KEYS = PARLOUR + 1
SERVING, WITHOUT_REDIS = 2, 3
LOOK_SECONDS = 2


class Occupied(Exception):
    pass


@contextmanager
def serving() -> Iterator[bool]:
    """Says whether this is the only server, or raises Occupied if it may not join the others."""
    if connection.vendor == "postgresql":
        own = connections.create_connection("default")
        with preparing():
            alone = _join(own)
        own.inc_thread_sharing()
        threading.Thread(target=_stay, args=[own], name="tenancy", daemon=True).start()
        yield alone
        return
    try:
        lock = FileLock(f"{connection.settings_dict['NAME']}.lock").acquire(timeout=0)
    except Timeout:
        raise Occupied(
            f"The data folder {settings.DATA_DIR} is already in use by another Parlour. "
            "SQLite takes one: stop it, or set DATABASE_URL and REDIS_URL to run several."
        ) from None
    with lock:
        yield True


def _join(own: BaseDatabaseWrapper) -> bool:
    with own.cursor() as cursor:
        cursor.execute(
            "SELECT classid::bigint, objid::bigint FROM pg_locks WHERE locktype = 'advisory' "
            "AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
        )
        held = set(cursor.fetchall())
        alone = (PARLOUR, SERVING) not in held
        if not alone and (not settings.REDIS_URL or (PARLOUR, WITHOUT_REDIS) in held):
            raise Occupied("Another Parlour is serving this database. All of them need REDIS_URL.")
        if not alone and (KEYS, _key()) not in held:
            raise Occupied(
                "Another Parlour is serving this database with another secret key. "
                "Give all of them the same PARLOUR_SECRET_KEY."
            )
    _mark(own)
    return alone


def _key() -> int:
    return int(salted_hmac("tenancy", "").hexdigest()[:7], 16)


def _mark(own: BaseDatabaseWrapper) -> None:
    marks = [(PARLOUR, SERVING), (KEYS, _key())]
    if not settings.REDIS_URL:
        marks.append((PARLOUR, WITHOUT_REDIS))
    with own.cursor() as cursor:
        for mark in marks:
            cursor.execute("SELECT pg_advisory_lock_shared(%s, %s)", mark)


def _stay(own: BaseDatabaseWrapper) -> None:
    """PostgreSQL forgets the locks when it restarts."""
    while True:
        time.sleep(LOOK_SECONDS)
        try:
            if own.connection is None or not own.is_usable():
                own.close()
                _mark(own)
        except Error:
            own.close()
