"""How long this process has been behind with the work that brings a player to a board."""

import asyncio
import time

from . import lanes

EVERY_SECONDS = 1
# A page needs some six answers in a row, so less than this costs it little.
LATE_SECONDS = 0.25

# The total of the rounds that have ended, and when this one began.
_rounds: tuple[float, float] | None = None


def seconds_behind() -> float:
    """In all, since the server started. Any thread may ask."""
    if _rounds is None:
        return 0
    total, began = _rounds
    lasted = time.monotonic() - began
    return total + (lasted if lasted > EVERY_SECONDS + LATE_SECONDS else 0)


async def watch() -> None:
    """Queues as a request would, on the loop and then in the lanes. A late round counts whole."""
    global _rounds
    while True:
        _rounds = seconds_behind(), time.monotonic()
        await asyncio.sleep(EVERY_SECONDS)
        queues = {lanes.FORMS, lanes.PAGES, lanes.PLAY}
        await asyncio.gather(*(lanes.start(lane, time.monotonic) for lane in queues))
