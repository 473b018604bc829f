"""The requests that have reached this process and still await their answer, by what they are for.

They are timed by the steady clock, which nobody can set.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any


class Arrival:
    def __init__(self, subject: str) -> None:
        self.subject, self.at = subject, time.monotonic()

    @property
    def waited(self) -> timedelta:
        return timedelta(seconds=time.monotonic() - self.at)


# Adding, discarding and copying a set are each one step for the interpreter, so this needs no lock.
_waiting: set[Arrival] = set()


@contextmanager
def waiting(subject: str) -> Iterator[Arrival]:
    _waiting.add(arrival := Arrival(subject))
    try:
        yield arrival
    finally:
        _waiting.discard(arrival)


def longest_wait(subject: str | None = None) -> timedelta:
    """Of the requests for one subject, or of all."""
    waits = (each.waited for each in _waiting.copy() if subject in (None, each.subject))
    return max(waits, default=timedelta(0))


def arrival_of(request: Any) -> Arrival | None:
    arrival: Arrival | None = request.META.get("parlour.arrival")
    return arrival
