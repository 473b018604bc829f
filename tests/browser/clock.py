"""A page's clock, which a test can move."""

from tests.support.server import wait_until

STEP_MS = 1000
WATCH_SOCKETS = """
const unanswered = new Set();
window.socketsAreAnswered = () => [...unanswered].every(({ readyState }) => readyState > 1);
window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        unanswered.add(this);
        this.addEventListener("message", () => unanswered.delete(this));
    }
    send(message) {
        unanswered.add(this);
        super.send(message);
    }
};
"""


class Clock:
    """Made before the page is opened, and after its `Line`.

    The server keeps real time. A page gives up on a socket after five seconds of its own, so its
    time moves on only when every handshake and ping has been answered.
    """

    def __init__(self, page):
        self.page = page
        page.clock.install()
        page.add_init_script(WATCH_SOCKETS)

    def _await_answers(self):
        wait_until(lambda: self.page.evaluate("socketsAreAnswered()"))

    def run_for(self, ms):
        """Every timer fires when it is due."""
        for passed in range(0, ms, STEP_MS):
            self._await_answers()
            self.page.clock.run_for(min(STEP_MS, ms - passed))

    def sleep_for(self, ms):
        """Timers fire once, at the end, as when a browser wakes a hidden tab."""
        self._await_answers()
        self.page.clock.fast_forward(ms)

    def pause(self):
        """A minute on, as Playwright refuses a moment that has passed by the time it is asked."""
        self._await_answers()
        self.page.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 60"))
        self._await_answers()
