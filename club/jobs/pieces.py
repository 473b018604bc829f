"""Long work is written in pieces of a few milliseconds, between which requests go first."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import QuerySet

from club.base.transactions import writing
from club.server import lanes

# All threads share one interpreter, so a move should meet one piece at most.
_one_at_a_time = threading.RLock()


@contextmanager
def piece() -> Iterator[None]:
    """One short transaction. It waits its turn, so it must not be inside another."""
    with _one_at_a_time:
        lanes.wait_for_lull()
        with writing():
            yield


def delete_some(rows: QuerySet[Any], at_a_time: int, pieces: int = 50) -> int:
    """Delete up to so many pieces of so many rows, and say how many rows that was."""
    ids = list(rows.order_by().values_list("pk", flat=True)[: at_a_time * pieces])
    for start in range(0, len(ids), at_a_time):
        with piece():
            rows.model._base_manager.filter(pk__in=ids[start : start + at_a_time]).delete()
    return len(ids)
