"""Use cases that are waiting together share one commit, and one visit to a thread.

Only on SQLite, where they would queue for the one writer anyway. Each is a savepoint, so a refusal
undoes only its own work. Pushes and answers wait for the commit, as they always do.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from django.db import connection

from club.base.transactions import is_outage, writing

from .lanes import MOVES, in_lane
from .language import carried

T = TypeVar("T")

# The first of a batch waits for the last.
LARGEST_BATCH = 16
SHARES_COMMITS = connection.vendor == "sqlite"

_waiting: deque[tuple[Callable[[], Any], asyncio.Future[Any]]] = deque()
_working: asyncio.Task[None] | None = None


async def committed(use_case: Callable[[], T]) -> T:
    global _working
    if not SHARES_COMMITS:
        return await in_lane(MOVES, use_case)
    answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
    _waiting.append((carried(use_case), answer))
    if _working is None or _working.done():
        _working = asyncio.create_task(_work())
    return await answer


async def _work() -> None:
    while _waiting:
        batch = [_waiting.popleft() for _ in range(min(len(_waiting), LARGEST_BATCH))]
        try:
            outcomes = await in_lane(MOVES, run_together, [use_case for use_case, _ in batch])
        except Exception as error:
            outcomes = [error] * len(batch)
        for (_, answer), outcome in zip(batch, outcomes, strict=True):
            if answer.cancelled():
                continue
            if isinstance(outcome, Exception):
                answer.set_exception(outcome)
            else:
                answer.set_result(outcome)


def run_together(use_cases: list[Callable[[], Any]]) -> list[Any]:
    """What each returned or raised. If the database fails, that is raised and nothing is stored."""
    if len(use_cases) == 1:
        return [_outcome(use_cases[0])]
    with writing():
        return [_outcome(use_case) for use_case in use_cases]


def _outcome(use_case: Callable[[], Any]) -> Any:
    try:
        return use_case()
    except Exception as error:
        if is_outage(error):
            raise
        return error
