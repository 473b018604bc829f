"""Long polls. The ordinary view answers them; between its calls they hold no thread or connection.

A view calls `listen` before it reads, and `hold` if it found nothing new. Its answer is then kept
back, and the view is called again when one of its groups gets a message.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from club.base.refusals import Throttled

from . import push
from .asgi_types import Application, Message, Receive, Scope, Send
from .body import replay, send_refusal
from .lanes import PLAY, POLLS, on_loop

LONGEST_WAIT = 30
# For each token.
MOST_WAITS = 2500


class Wait:
    def __init__(self, channel: str) -> None:
        self.channel = channel
        self.loop = asyncio.get_running_loop()
        self.groups: set[str] = set()
        self.started = self.until = self.loop.time()
        self.held = self.ages = False

    async def join(self, groups: set[str]) -> None:
        self.groups |= groups
        for group in groups:
            await push.layer().group_add(group, self.channel)

    async def leave(self) -> None:
        for group in self.groups:
            await push.layer().group_discard(group, self.channel)

    async def woken(self) -> bool:
        """Wait for a message that matters. False if time ran out first."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self.until):
                while not (await push.layer().receive(self.channel)).get("wakes", True):
                    pass
                return True
        return False


def listen(request: Any, seconds: float, *groups: str) -> None:
    wait = _wait_of(request)
    if wait is not None and seconds > 0 and not wait.groups:
        wait.until = wait.started + min(seconds, LONGEST_WAIT)
        on_loop(wait.loop, wait.join(set(groups)))


def hold(request: Any, *, ages: bool = False) -> None:
    """An answer that `ages`, as clocks do, is made afresh when time runs out."""
    if (wait := _wait_of(request)) is not None:
        wait.held, wait.ages = True, ages


def _wait_of(request: Any) -> Wait | None:
    wait: Wait | None = request.META.get("asgi.scope", {}).get("wait")
    return wait


class LongPolls:
    def __init__(self, inner: Application) -> None:
        self.inner = inner
        self.waiting: Counter[bytes] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET" or b"wait=" not in scope["query_string"]:
            await self.inner(scope, receive, send)
            return
        await receive()
        caller = dict(scope["headers"]).get(b"authorization") or str(scope["client"][0]).encode()
        if self.waiting[caller] >= MOST_WAITS:
            detail = _("%(count)d of your requests are waiting already. One will do.")
            refusal = Throttled(detail % {"count": MOST_WAITS})
            await send_refusal(scope, send, refusal)
            return
        self.waiting[caller] += 1
        wait = Wait(await push.layer().new_channel())
        answering = asyncio.create_task(self._answer({**scope, "wait": wait}, wait))
        hanging_up = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([answering, hanging_up], return_when=asyncio.FIRST_COMPLETED)
            # A caller who has gone ends the wait, but a view that is running must finish.
            if not answering.done():
                wait.until = wait.started
                await push.layer().send(wait.channel, {"type": "hang.up"})
            for message in await answering:
                await send(message)
        finally:
            self.waiting[caller] -= 1
            if not self.waiting[caller]:
                del self.waiting[caller]
            hanging_up.cancel()
            answering.cancel()
            await wait.leave()

    async def _answer(self, scope: Scope, wait: Wait) -> list[Message]:
        # Until it is woken, a poll has a lane of its own, so that a thousand hold up nothing else.
        answer = await self._call({**scope, "lane": POLLS}, wait)
        while wait.held and wait.loop.time() < wait.until:
            if await wait.woken() and wait.loop.time() < wait.until:
                answer = await self._call({**scope, "lane": PLAY}, wait)
            elif wait.ages:
                return await self._call({**scope, "lane": POLLS}, wait)
        return answer

    async def _call(self, scope: Scope, wait: Wait) -> list[Message]:
        answer: list[Message] = []

        async def keep(message: Message) -> None:
            answer.append(message)

        wait.held = False
        await self.inner(scope, replay(b"", asyncio.Future), keep)
        return answer
