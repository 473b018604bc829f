from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef, Q

from club.accounts import permissions
from club.accounts.models import User
from club.base.scores import Score
from club.games.models import Game, Seat, Status
from club.games.registry import game_types

from .models import PROVISIONAL_GAMES, Rating, RatingStep

LONGEST_BOARD = 200
LONGEST_CHART = 200


def leaderboard(game: str, kind: str) -> list[Rating]:
    """Best first, with the provisional ratings after the others."""
    ratings = Rating.objects.filter(ladder=game, user__kind=kind, games__gt=0)
    ratings = ratings.filter(permissions.enabled("user__"))
    ranked = ratings.alias(unsure=Q(games__lt=PROVISIONAL_GAMES)).order_by("unsure", "-mu")
    return list(ranked.select_related("user")[:LONGEST_BOARD])


class Career(NamedTuple):
    game: Game
    record: Score
    # The latest ratings, oldest first. Empty before a first rated game.
    steps: list[RatingStep]


def careers(user: User) -> list[Career]:
    decided = Exists(Seat.objects.filter(game=OuterRef("game"), won=True))
    finished = Seat.objects.filter(user=user, game__status=Status.FINISHED)
    found = []
    for game in game_types():
        counts = finished.filter(game__kind=game.slug).aggregate(
            wins=Count("pk", filter=Q(won=True)),
            draws=Count("pk", filter=~decided),
            losses=Count("pk", filter=Q(decided, won=False)),
        )
        steps = RatingStep.objects.filter(ladder=game.slug, user=user).reverse()[:LONGEST_CHART]
        found.append(Career(game, Score(**counts), list(steps)[::-1]))
    return found
