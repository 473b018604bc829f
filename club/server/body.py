import json

from django.utils.translation import gettext as _

from club.base.refusals import Refusal, TooLarge

from .asgi_types import Application, Message, Receive, Scope, Send
from .serving import MEGABYTE, serving_of


def refusal_of(method: str, path: str, size: int) -> TooLarge | None:
    """No view takes less than a megabyte, so smaller bodies need no look at the routes."""
    if size <= MEGABYTE or size <= (largest := serving_of(method, path).largest_body):
        return None
    return TooLarge(_("The body may be at most %(size)d MB.") % {"size": largest // MEGABYTE})


class WholeBody:
    """Gathers a request's body before a thread is spent on it, and refuses one that is too large.

    It also states the length, without which Django would read a chunked body as empty.
    """

    def __init__(self, inner: Application) -> None:
        self.inner = inner

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = bytearray()
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if refusal := refusal_of(scope["method"], scope["path"], len(body)):
                await send_refusal(scope, send, refusal)
                return
            if not message.get("more_body"):
                headers = [pair for pair in scope["headers"] if pair[0] != b"content-length"]
                headers.append((b"content-length", b"%d" % len(body)))
                await self.inner({**scope, "headers": headers}, replay(bytes(body), receive), send)
                return


def replay(body: bytes, receive: Receive) -> Receive:
    """A `receive` that gives the whole body, and then whatever the client does next."""
    pending = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return pending.pop() if pending else await receive()

    return again


async def send_refusal(scope: Scope, send: Send, refusal: Refusal) -> None:
    named = {"Content-Type": "application/json", **refusal.headers}
    headers = [(name.lower().encode(), value.encode()) for name, value in named.items()]
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send(
        {
            "type": "http.response.body",
            "body": json.dumps(refusal.as_json_for(scope["path"])).encode(),
        }
    )
