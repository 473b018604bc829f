from collections.abc import Callable

from . import bells

POLL_SECONDS = 1

# Each does whatever of its app's work is due. An app adds its own when it is ready.
CHORES: list[Callable[[], None]] = []


class Steward:
    """Does the short, unasked work of the apps that build on games."""

    def work(self) -> None:
        bells.steward.clear()
        for chore in CHORES:
            chore()
        bells.steward.wait(POLL_SECONDS)

    def close(self) -> None:
        bells.steward.set()
