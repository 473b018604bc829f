"""Sending to channel groups from any thread."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from channels.layers import BaseChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

# A group's name and the message for it.
Push = tuple[str, dict[str, Any]]

_loop: asyncio.AbstractEventLoop | None = None


def layer() -> BaseChannelLayer:
    found = get_channel_layer()
    assert found is not None
    return found


def deliver_on(loop: asyncio.AbstractEventLoop) -> None:
    """Name the server's loop. The in-memory layer is not thread-safe, so only it may send."""
    global _loop
    _loop = loop


def send(pushes: Sequence[Push]) -> None:
    """Returns at once. Outside a server nothing is sent: listeners catch up at their heartbeat."""
    if _loop is not None and not _loop.is_closed():
        asyncio.run_coroutine_threadsafe(_send(pushes), _loop)


async def _send(pushes: Sequence[Push]) -> None:
    try:
        for group, message in pushes:
            await layer().group_send(group, message)
    except Exception as error:
        logger.warning("A push was lost: %r", error)
