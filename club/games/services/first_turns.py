"""Nobody forfeits a tournament game for the time that the server took to bring them to it."""

from datetime import timedelta

from django.db.models import F, Value
from django.db.models.functions import Least
from django.utils import timezone

from club.base.transactions import writing

from ..clock import FIRST_TURN
from ..models import Game, Status


def give_back(lost: timedelta) -> None:
    """No timer goes above its full minute, though several processes give the same time back."""
    running = Game.objects.filter(status=Status.PLAYING, paused_at=None)
    unbegun = running.exclude(tournament=None).exclude(clock_initial=None).exclude(yet_to_move=[])
    with writing():
        deadline = Least(F("deadline") + lost, Value(timezone.now() + FIRST_TURN))
        # Open sockets learn of it from the version.
        unbegun.update(deadline=deadline, version=F("version") + 1)
