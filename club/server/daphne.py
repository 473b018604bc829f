"""Daphne, as `serve` runs it. Importing this installs Twisted's reactor."""

import asyncio
import errno
from collections.abc import Callable
from typing import Any

from daphne.server import Server, twisted_loop
from django.conf import settings
from twisted.internet import tcp

from . import frames, lateness, process, push, static
from .asgi_types import Application, Message, Scope
from .crowding import Crowd, uses_select
from .guards import GuardedRequest, GuardedSocket, unread, wait_for_reader

LARGEST_SOCKET_MESSAGE = 16 * 1024
# Proxies drop a connection that has been silent for a minute.
PING_SECONDS = 45
CHECK_SECONDS = 4


class CannotListen(Exception):
    pass


class _Connection(tcp.Server):
    """Tries to write before it asks to be told when it may, which saves two system calls."""

    trying = False

    def startWriting(self) -> None:  # noqa: N802
        if not self.trying:
            self.trying = True
            twisted_loop.call_soon(self._try_writing)

    def _try_writing(self) -> None:
        self.trying = False
        # Whatever is left, an ending or an error included, is for Twisted to meet as usual.
        if self.connected and (self.disconnecting or self.doWrite() or unread(self)):  # type: ignore[no-untyped-call]
            super().startWriting()  # type: ignore[no-untyped-call]


class _Request(GuardedRequest):
    def process(self) -> Any:
        """Static files are answered here. A page has fifty, and ASGI would double their cost."""
        path = self.path.decode("latin-1")
        if not path.startswith(settings.STATIC_URL):
            return self._pass_on()
        status, headers, body = static.answer(
            self.method.decode("latin-1"),
            path,
            encodings=self._header(b"accept-encoding"),
            known=self._header(b"if-none-match"),
        )
        self.setResponseCode(status)
        for name, value in headers.items():
            self.setHeader(name, value)
        if status != 304:
            self.setHeader("Content-Length", str(len(body)))
        self.write(body)
        return self.finish()

    def _pass_on(self) -> Any:
        crowd = self.server.crowd
        if crowd and self._header(b"upgrade").lower() == "websocket" and not crowd.admits_socket():
            self.setResponseCode(503)
            return self.finish()
        processing = super().process()
        if self.transport is None:
            # It went to a socket. This request never finishes, and would stay in a cycle.
            self.channel.requests.remove(self)
        return processing

    def _header(self, name: bytes) -> str:
        return str((self.getHeader(name) or b"").decode("latin-1"))


class _Socket(GuardedSocket):
    def __init__(self) -> None:
        super().__init__()
        # Its result would be this socket, a cycle that only a full collection frees.
        self.is_closed.addCallback(lambda _: None)


class _Server(Server):  # type: ignore[misc]
    failure: Any = None
    crowd: Crowd | None = None

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        port.transport = _Connection
        if uses_select():
            self.crowd = Crowd(port)
        # Twisted would format a line for each request, and throw it away.
        self.http_factory.log = lambda request: None
        self.ws_factory.protocol = _Socket
        # Say why, instead of just dropping a socket whose message is too large.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        build = self.http_factory.buildProtocol

        def build_guarded(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = _Request
            return protocol

        self.http_factory.buildProtocol = build_guarded

    def create_application(self, protocol: Any, scope: Scope) -> Any:
        if isinstance(protocol, GuardedSocket):
            scope["extensions"] = {frames.WRITE: protocol.write_frame}
        return super().create_application(protocol, scope)

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        if message.get("body"):
            await wait_for_reader(protocol)
        await super().handle_reply(protocol, message)

    def timeout_checker(self) -> None:
        self.checking = twisted_loop.create_task(self._check_timeouts())

    async def _check_timeouts(self) -> None:
        """A few at a time: Daphne would ping a whole class's sockets at once, while moves wait."""
        while True:
            protocols, steps = list(self.connections), 10 * CHECK_SECONDS
            for step in range(steps):
                await asyncio.sleep(0.1)
                for protocol in protocols[step::steps]:
                    protocol.check_timeouts()

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value
        self.stop()


def run(application: Application, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until a signal says stop. `on_ready` gets the port, once it is ours."""
    interface = host.replace("\\", "").replace(":", r"\:")
    server: _Server = _Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
        ping_interval=PING_SECONDS,
        websocket_timeout=-1,
        websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
        server_name="Parlour",
    )
    asyncio.set_event_loop(twisted_loop)
    push.deliver_on(twisted_loop)
    server.watching = twisted_loop.create_task(lateness.watch())
    process.tune()
    server.run()
    if server.failure:
        cause = getattr(server.failure, "socketError", server.failure)
        if getattr(cause, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is already in use. Choose another with --port.")
        reason = getattr(cause, "strerror", cause)
        raise CannotListen(f"Cannot listen on {host}, port {port}: {reason}.")
    process.end_soon()
