"""Whatever the server must do unasked is a due time in the database. These threads do it."""

import logging
import threading
from collections.abc import Callable
from typing import Protocol

from django.db import connection

from club.base.transactions import is_outage

from ..services import downtime
from .steward import Steward
from .thinker import THINKERS, Thinker
from .timekeeper import Timekeeper

logger = logging.getLogger(__name__)


class Official(Protocol):
    """The work of one thread."""

    def work(self) -> None:
        """Do a little, or wait a little. It is called again and again."""

    def close(self) -> None:
        """Called from another thread, to cut a wait short at shutdown."""


# A game's app adds its own when it is ready.
GUEST_OFFICIALS: list[Callable[[], Official]] = []


class Referee:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._officials: list[Official] = [Timekeeper(), Steward(), Thinker(hurried=True)]
        self._officials += [Thinker() for _ in range(THINKERS)]
        self._officials += [official() for official in GUEST_OFFICIALS]

    def start(self, alone: bool) -> None:
        downtime.first_beat(alone)
        for official in self._officials:
            name = type(official).__name__.lower()
            threading.Thread(target=self._run, args=[official], name=name, daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        for official in self._officials:
            official.close()

    def _run(self, official: Official) -> None:
        while not self._stopping.is_set():
            try:
                official.work()
            except Exception as error:
                if is_outage(error):
                    logger.warning("The referee cannot use the database: %s", type(error).__name__)
                else:
                    logger.exception("The referee failed, and will try again")
                connection.close()
                self._stopping.wait(1)
