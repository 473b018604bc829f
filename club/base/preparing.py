from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import connection
from filelock import FileLock

# PostgreSQL's advisory locks take two numbers.
PARLOUR, PREPARING = 0x7061726C, 1


@contextmanager
def preparing() -> Iterator[None]:
    """One process at a time may migrate, or look who else is serving."""
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "preparing.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s, %s)", [PARLOUR, PREPARING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s, %s)", [PARLOUR, PREPARING])
