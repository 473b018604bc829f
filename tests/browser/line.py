"""A page's socket, which a test can tamper with."""

import json

from tests.support.server import wait_until


class Line:
    """While `holds_sent` or `holds_heard` is set, messages are kept in `held` instead."""

    def __init__(self, page, pattern="**/ws/games/*"):
        self.page, self.held, self.connections = page, [], 0
        self.holds_sent = self.holds_heard = False
        self.up = True
        self._has_heard = False
        page.route_web_socket(pattern, self._connect)

    def _connect(self, socket):
        self.socket = socket
        if not self.up:
            socket.close()
            return
        self.server = server = socket.connect_to_server()
        self.connections += 1
        socket.on_message(lambda text: self._pass(text, self.holds_sent, server))
        server.on_message(lambda text: self._pass(text, self.holds_heard, socket))

    def _pass(self, message, holds, onward):
        if holds and message not in ('{"type":"ping"}', '{"type":"pong"}'):
            self.held.append(message)
        else:
            onward.send(message)
            self._has_heard |= onward is self.socket

    def _wait(self, condition):
        # Playwright runs the handlers only during a call.
        wait_until(lambda: self.page.wait_for_timeout(20) or condition())

    def open(self, path):
        self.page.goto(path)
        self._wait(lambda: self._has_heard)
        return self

    def await_held(self, count):
        self._wait(lambda: len(self.held) >= count)
        return self.held

    def send_changed(self, **changes):
        """The held message goes on to the server, with other values."""
        (message,) = self.await_held(1)
        self.server.send(json.dumps(json.loads(message) | changes))

    def cut(self):
        self.up = False
        self.socket.close()


def line_to(visit, person, game):
    return Line(visit(person, None)).open(f"/games/{game['id']}")


def calls_of(page):
    """The API calls that the page makes from now on."""
    calls = []
    page.on("request", lambda r: "/api/" in r.url and calls.append(r.url.rpartition("/")[2]))
    return calls


def set_hidden(page, *changes):
    """Several changes come at once, so a socket that one opens is still connecting at the next."""
    page.evaluate(
        """(changes) => changes.forEach((value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        })""",
        list(changes),
    )
