"""Staying under the 512 sockets that Windows' `select()` takes. One more would end the server.

Most of a browser's connections are idle ones, kept in case it has more to ask. Those make way.
"""

import logging
import select
import selectors
import time
from typing import Any

from twisted.internet.error import ConnectionDone

from .guards import GuardedSocket, unread

logger = logging.getLogger(__name__)

# The rest are for the port, Redis and the event loop's own.
MOST_CONNECTIONS = 500
# WebSockets never make way, so some room is kept from them for requests.
MOST_SOCKETS = 400
# Any sooner, and a connection might be closed while its next request is on the way.
IDLE_SECONDS = 1
# Browsers ask again if a used connection closes under them, but not if a new one does.
UNUSED_SECONDS = 10
LOOK_SECONDS = 0.05
WARN_SECONDS = 60


def uses_select() -> bool:
    return issubclass(selectors.DefaultSelector, selectors.SelectSelector)


class Crowd:
    """The connections of one Twisted port. A newcomer waits, unaccepted, until there is room."""

    def __init__(self, port: Any) -> None:
        # When each was last read or written, the longest silent first.
        last_used: dict[Any, float] = {}

        class Counted(port.transport):  # type: ignore[misc]
            answered = False

            def __init__(self, *args: Any) -> None:
                super().__init__(*args)
                last_used[self] = time.monotonic()

            def doRead(self) -> Any:  # noqa: N802
                self._note_use()
                return super().doRead()

            def doWrite(self) -> Any:  # noqa: N802
                self.answered = True
                self._note_use()
                return super().doWrite()

            def connectionLost(self, reason: Any) -> None:  # noqa: N802
                last_used.pop(self, None)
                super().connectionLost(reason)

            def _note_use(self) -> None:
                if last_used.pop(self, None) is not None:
                    last_used[self] = time.monotonic()

        self.port, self.last_used, self.accept = port, last_used, port.doRead
        self.next_warning = 0.0
        port.transport, port.doRead = Counted, self._meet_newcomer

    def admits_socket(self) -> bool:
        if sum(isinstance(each.protocol, GuardedSocket) for each in self.last_used) < MOST_SOCKETS:
            return True
        if time.monotonic() >= self.next_warning:
            self.next_warning = time.monotonic() + WARN_SECONDS
            logger.warning(
                "Pages are being kept waiting: on Windows, Parlour holds %d sockets, "
                "and an open page takes two.",
                MOST_SOCKETS,
            )
        return False

    def _meet_newcomer(self) -> None:
        if len(self.last_used) >= MOST_CONNECTIONS:
            self._close_longest_idle()
        if len(self.last_used) < MOST_CONNECTIONS:
            # Twisted would take several at once.
            self.port.numberAccepts = 1
            self.accept()
        else:
            self.port.stopReading()
            self.port.reactor.callLater(LOOK_SECONDS, self._look_again)

    def _look_again(self) -> None:
        if self.port.connected and not self.port.disconnecting:
            self.port.startReading()

    def _close_longest_idle(self) -> None:
        now = time.monotonic()
        for connection, used in self.last_used.items():
            patience = IDLE_SECONDS if connection.answered else UNUSED_SECONDS
            if now - used > patience and _is_idle(connection):
                # At once, as `loseConnection` would keep its place until the loop's next turn.
                self.port.reactor._disconnectSelectable(connection, ConnectionDone(), False)
                return


def _is_idle(connection: Any) -> bool:
    """Between requests, with its last answer sent and nothing waiting to be read."""
    if isinstance(connection.protocol, GuardedSocket):
        return False
    if connection.protocol._channel.requests or unread(connection):
        return False
    return not select.select([connection], [], [], 0)[0]
