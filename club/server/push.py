"""Sending to groups from any thread, and in any server process."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from channels.layers import get_channel_layer
from django.conf import settings
from django.utils.crypto import salted_hmac

from .frames import Delivery
from .layer import ThriftyInMemoryLayer

logger = logging.getLogger(__name__)

# A group's name and the message for it.
Push = tuple[str, dict[str, Any]]
Hearer = Callable[[Delivery], None]

_loop: asyncio.AbstractEventLoop | None = None
_elsewhere: Callable[[Sequence[Push]], None] | None = None
# The loop itself keeps only a weak hold on a task.
_tasks: list[asyncio.Task[None]] = []
_hearers: dict[str, dict[Hearer, None]] = {}


def layer() -> ThriftyInMemoryLayer:
    found = get_channel_layer()
    assert isinstance(found, ThriftyInMemoryLayer)
    return found


def deliver_on(loop: asyncio.AbstractEventLoop) -> None:
    """Name the server's loop. The in-memory layer is not thread-safe, so only it may send."""
    global _loop, _elsewhere
    _loop = loop
    if settings.REDIS_URL:
        from .relay import Relay

        # Named after the key, so that two clubs can share one Redis.
        topic = f"parlour:{salted_hmac('relay', '').hexdigest()[:16]}"
        relay = Relay(settings.REDIS_URL, topic, _deliver)
        _elsewhere = relay.publish
        _tasks.append(loop.create_task(relay.run()))


def nudge(group: str) -> Push:
    """Says only that something has changed."""
    return group, {"type": "nudge"}


def hurry(group: str) -> Push:
    """A nudge for a change that its maker is waiting to see, so that no feed rests first."""
    return group, {"type": "nudge", "hurry": True}


def send(pushes: Sequence[Push]) -> None:
    """Returns at once. Outside a server nothing is sent: listeners catch up at their heartbeat."""
    if _loop is not None and not _loop.is_closed():
        _loop.call_soon_threadsafe(_send, pushes)


@contextmanager
def hearing(group: str, hearer: Hearer) -> Iterator[None]:
    """Have a function called, on the loop, with each push to a group.

    It must not wait. In return it needs no queue and no task, as a channel does.
    """
    _hearers.setdefault(group, {})[hearer] = None
    try:
        yield
    finally:
        del _hearers[group][hearer]
        if not _hearers[group]:
            del _hearers[group]


def _send(pushes: Sequence[Push]) -> None:
    if _elsewhere is not None:
        _elsewhere(pushes)
    _deliver(pushes)


def _deliver(pushes: Sequence[Push]) -> None:
    for group, message in pushes:
        layer().deliver(group, message)
        delivery = Delivery(message)
        for hearer in tuple(_hearers.get(group, ())):
            try:
                hearer(delivery)
            except Exception:
                logger.exception("A push to %s could not be passed on", group)
