"""What Daphne lacks: a limit on a body while it arrives, and on what a client has not yet read."""

import asyncio
import json
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol

from . import body
from .frames import Frame

MOST_UNREAD = 1024 * 1024
STALLED_SECONDS = 30
# A client that is cut off while it sends may never read the answer.
LINGER_SECONDS = 5


class GuardedRequest(WebRequest):  # type: ignore[misc]
    received = 0
    refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        self._check(length or 0)
        super().gotLength(0 if self.refused else length)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self.received += len(data)
        self._check(self.received)
        if not self.refused:
            super().handleContentChunk(data)

    def requestReceived(self, *args: Any) -> None:  # noqa: N802
        if not self.refused:
            super().requestReceived(*args)

    def handle_exception(self, exception: Exception) -> None:
        # Daphne would try to start a second answer, fail, and never tidy up after anyone again.
        if not self._response_started:
            super().handle_exception(exception)
        elif not self.finished:
            self.transport.abortConnection()

    def _check(self, size: int) -> None:
        path = self.channel._path.partition(b"?")[0].decode("latin-1")
        method = self.channel._command.decode("latin-1")
        if self.refused or (refusal := body.refusal_of(method, path, size)) is None:
            return
        self.refused = True
        answer, transport = json.dumps(refusal.as_json_for(path)).encode(), self.channel.transport
        transport.write(
            b"HTTP/1.1 413 Content Too Large\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(answer), answer)
        )
        self.channel.dataReceived = lambda data: None
        asyncio.get_event_loop().call_later(LINGER_SECONDS, transport.abortConnection)


class GuardedSocket(WebSocketProtocol):  # type: ignore[misc]
    def write_frame(self, frame: Frame) -> None:
        """A socket whose client is too far behind is cut off."""
        # A push may meet a socket that is closing, before its consumer has heard.
        if self.state != self.STATE_OPEN:
            return
        if unread(self.transport) > MOST_UNREAD:
            self.transport.abortConnection()
            return
        if not frame.on_the_wire:
            prepared = self.factory.prepareMessage(frame.payload, frame.is_binary)
            frame.on_the_wire = prepared.payloadHybi
        self.transport.write(frame.on_the_wire)


async def wait_for_reader(request: Any) -> None:
    """Holds a download back until its client catches up, or has stalled."""
    transport, patience = getattr(request.channel, "transport", None), 10 * STALLED_SECONDS
    while transport is not None and transport.connected and unread(transport) > MOST_UNREAD:
        if patience == 0:
            transport.abortConnection()
            return
        patience -= 1
        await asyncio.sleep(0.1)


def unread(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
