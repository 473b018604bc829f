import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import InterfaceError, OperationalError, connection, transaction

# PostgreSQL's code. Django does not count it as an operational error.
READ_ONLY_TRANSACTION = "25006"

_sqlite_writer = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    """The transaction of a use case.

    SQLite has one writer at a time, and makes the others poll with growing sleeps. A lock in the
    process hands over at once instead.
    """
    # Inside another transaction SQLite's own lock is held already, and waiting could deadlock.
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_writer if queues else nullcontext(), transaction.atomic():
        yield


def is_outage(error: BaseException) -> bool:
    """Whether the database is away or cannot be written, which is no fault of the caller's."""
    read_only = getattr(error.__cause__, "sqlstate", None) == READ_ONLY_TRANSACTION
    return isinstance(error, OperationalError | InterfaceError) or read_only
