"""An answer that is not ready yet. The bridge waits for it on the event loop, holding no thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from django.http import HttpResponse

from . import push
from .lanes import Abandoned, in_lane

# The safety net, for a push that was lost.
LOOK_SECONDS = 2


class Promise(HttpResponse):
    """`attempt` gives the real answer or None. It is called again whenever `group` gets a push."""

    def __init__(self, group: str, attempt: Callable[[], HttpResponse | None]) -> None:
        super().__init__(status=202)
        self.group, self.attempt = group, attempt

    async def kept(self, lane: ThreadPoolExecutor, hanging_up: asyncio.Future[Any]) -> HttpResponse:
        layer = push.layer()
        channel = await layer.new_channel()
        await layer.group_add(self.group, channel)
        try:
            while (answer := await in_lane(lane, self.attempt)) is None:
                with suppress(TimeoutError):
                    await asyncio.wait_for(layer.receive(channel), LOOK_SECONDS)
                if hanging_up.done():
                    raise Abandoned
        finally:
            await layer.group_discard(self.group, channel)
        # The middleware has seen only the promise.
        for name, value in self.items():
            if not name.lower().startswith("content-") and name not in answer:
                answer[name] = value
        return answer


def can_wait(request: Any) -> bool:
    """Whether the request came over the bridge."""
    return "asgi.scope" in request.META
