"""How a commit wakes this process's referee. Its polling is only the safety net."""

import threading
from datetime import timedelta

from django.utils import timezone

from ..models import Game

# The timekeeper looks at the deadlines more often than this by itself.
SOON = timedelta(seconds=2)
SHORT_OF_TIME = timedelta(seconds=40)

timekeeper = threading.Event()
steward = threading.Event()
thinkers = threading.Semaphore(0)
hurried_thinker = threading.Semaphore(0)


def ring_for(game: Game) -> None:
    now = timezone.now()
    if game.think_at is not None and game.think_at <= now:
        thinkers.release()
        if game.deadline is not None and game.deadline < now + SHORT_OF_TIME:
            hurried_thinker.release()
    if game.deadline is not None and game.deadline < now + SOON:
        timekeeper.set()
