import logging
import threading
from collections.abc import Callable

from django.db import connection

from club.base.transactions import is_outage

logger = logging.getLogger(__name__)


def keep_calling(name: str, work: Callable[[], object], stopping: threading.Event) -> None:
    """On a thread of its own, through any failure, until told to stop."""

    def loop() -> None:
        while not stopping.is_set():
            try:
                work()
            except Exception as error:
                if stopping.is_set():
                    return
                if is_outage(error):
                    logger.warning("%s cannot use the database: %s", name, type(error).__name__)
                else:
                    logger.exception("%s failed, and will try again", name)
                connection.close()
                stopping.wait(1)

    threading.Thread(target=loop, name=name, daemon=True).start()
