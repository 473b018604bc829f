"""How a commit wakes this process's timekeeper."""

import threading
from datetime import timedelta

from django.utils import timezone

from ..models import Game

# The timekeeper looks at the deadlines more often than this by itself.
SOON = timedelta(seconds=2)

rung = threading.Event()


def ring_for(game: Game) -> None:
    if game.deadline is not None and game.deadline < timezone.now() + SOON:
        rung.set()
