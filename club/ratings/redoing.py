"""The job that works ratings out again after a correction, a game at a time and in order.

Games may end and be corrected meanwhile. Leaderboards are right again once it has ended.
"""

from datetime import timedelta

from django.db.models import QuerySet

from club.games.models import Game
from club.jobs.turns import AT_ONCE, Turn

from .models import Ladder, Rating
from .services import copy_last_step, rate

AT_A_TIME = 100


def redo(turn: Turn) -> timedelta | None:
    job, ladder = turn.job, Ladder.objects.get(kind=turn.job.key)
    if ladder.redone_at is None:
        return AT_ONCE if _copy_some_ratings(turn) else None
    job.total, job.state = job.done + _still_to_do(ladder).count(), {}
    for _ in range(AT_A_TIME):
        with turn.piece():
            ladder = _redo_one(ladder)
        if ladder.redone_at is None:
            break
        job.done = min(job.done + 1, job.total)
    return AT_ONCE


def _still_to_do(ladder: Ladder) -> QuerySet[Game]:
    later = Game.objects.filter(kind=ladder.kind, rated=True, ended_at__gte=ladder.redone_at)
    later = later.exclude(ended_at=ladder.redone_at, pk__lte=ladder.redone_game)
    return later.filter(started_at__isnull=False).order_by("ended_at", "pk")


def _redo_one(seen: Ladder) -> Ladder:
    # The game before the ladder, as a game that ends locks them in that order.
    game = _still_to_do(seen).select_for_update().first()
    ladder = Ladder.objects.select_for_update().get(kind=seen.kind)
    if (ladder.redone_at, ladder.redone_game) != (seen.redone_at, seen.redone_game):
        # A correction has sent it back.
        return ladder
    if game is not None:
        rate(game, ladder)
        ladder.redone_at, ladder.redone_game = game.ended_at, game.pk
    elif not _still_to_do(ladder).exists():
        ladder.redone_at, ladder.redone_game = None, ""
    ladder.save()
    return ladder


def _copy_some_ratings(turn: Turn) -> bool:
    ratings = Rating.objects.filter(ladder=turn.job.key, user__gt=turn.job.state.get("user", 0))
    user_ids = list(ratings.order_by("user_id").values_list("user", flat=True)[:AT_A_TIME])
    for user_id in user_ids:
        with turn.piece():
            copy_last_step(Ladder.objects.select_for_update().get(kind=turn.job.key), user_id)
        turn.job.state["user"] = user_id
    return bool(user_ids)
