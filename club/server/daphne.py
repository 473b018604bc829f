"""Daphne, as `serve` runs it. Importing this installs Twisted's reactor."""

import asyncio
import errno
import gc
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from daphne.server import Server, twisted_loop

from . import push
from .asgi_types import Application, Message
from .guards import GuardedRequest, GuardedSocket, wait_for_reader

LARGEST_SOCKET_MESSAGE = 16 * 1024
LAST_WORDS_SECONDS = 3


class CannotListen(Exception):
    pass


class _Server(Server):  # type: ignore[misc]
    failure: Any = None

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ws_factory.protocol = GuardedSocket
        # Say why, instead of just dropping a socket whose message is too large.
        self.ws_factory.setProtocolOptions(failByDrop=False)
        build = self.http_factory.buildProtocol

        def build_guarded(address: Any) -> Any:
            protocol = build(address)
            protocol.requestFactory = GuardedRequest
            return protocol

        self.http_factory.buildProtocol = build_guarded

    async def handle_reply(self, protocol: Any, message: Message) -> None:
        if message.get("body") or message["type"] == "websocket.send":
            await wait_for_reader(protocol)
        await super().handle_reply(protocol, message)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value
        self.stop()


def _allow_many_sockets() -> None:
    """The usual limit on open files is 1,024, or 256 on macOS."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if most == resource.RLIM_INFINITY else min(most, 65_536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _tune_interpreter() -> None:
    # What start-up made lasts for ever, and would only lengthen each full collection.
    gc.freeze()
    # Rarer collections cost less CPU, and the full one, which visits every socket, comes seldom.
    gc.set_threshold(10_000)
    # A move gives the interpreter up at each query, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.001)


def run(application: Application, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until a signal says stop. `on_ready` gets the port, once it is ours."""
    interface = host.replace("\\", "").replace(":", r"\:")
    server: _Server = _Server(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        ready_callable=lambda: on_ready(server.listening_addresses[0][1]),
        websocket_timeout=-1,
        websocket_max_message_size=LARGEST_SOCKET_MESSAGE,
        server_name="Parlour",
    )
    asyncio.set_event_loop(twisted_loop)
    push.deliver_on(twisted_loop)
    _allow_many_sockets()
    _tune_interpreter()
    server.run()
    if server.failure:
        cause = getattr(server.failure, "socketError", server.failure)
        if getattr(cause, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(f"Port {port} is already in use. Choose another with --port.")
        reason = getattr(cause, "strerror", cause)
        raise CannotListen(f"Cannot listen on {host}, port {port}: {reason}.")
    # A thread that was half way through an answer waits for ever for the loop, and Python for it.
    deadline = threading.Timer(LAST_WORDS_SECONDS, os._exit, [0])
    deadline.daemon = True
    deadline.start()
