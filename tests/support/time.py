from datetime import timedelta

from django.db.models import F

from club.games.models import Game
from club.games.referee.timekeeper import Timekeeper


def elapse(game, **duration):
    """Make time pass for one game, by bringing its deadline nearer."""
    Game.objects.filter(pk=game["id"]).update(deadline=F("deadline") - timedelta(**duration))


def keep_time():
    """One round of the referee's timekeeper, without its wait."""
    Timekeeper().judge_overdue()
