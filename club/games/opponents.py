"""The people whom someone plays, and the score against each."""

from typing import NamedTuple

from django.db.models import Count, Exists, Max, OuterRef, Q

from club.accounts import permissions
from club.accounts.models import User
from club.base.scores import Score

from .models import Seat, Status

MOST = 8
# The home page asks, so the work must not grow with a player's history.
GAMES_COUNTED = 500


class Opponent(NamedTuple):
    user: User
    score: Score


def of(player: User) -> list[Opponent]:
    """The latest first. At a larger table, a game that neither of the two won counts as drawn."""
    own = Seat.objects.filter(user=player, game__status=Status.FINISHED)
    counted = own.order_by("-pk").values("game")[:GAMES_COUNTED]
    # With `user__in`, SQLite would start from the accounts and read every seat of the club.
    is_enabled = Exists(permissions.enabled_accounts().filter(pk=OuterRef("user")))
    theirs = Seat.objects.filter(is_enabled, game__in=counted)
    rows = list(
        theirs.exclude(user=player)
        .alias(mine=Exists(Seat.objects.filter(user=player, game=OuterRef("game"), won=True)))
        .values("user")
        .annotate(
            games=Count("pk"),
            wins=Count("pk", filter=Q(mine=True, won=False)),
            losses=Count("pk", filter=Q(mine=False, won=True)),
            latest=Max("game__ended_at"),
        )
        .order_by("-latest")
        .values_list("user", "games", "wins", "losses")[:MOST]
    )
    users = User.objects.in_bulk([row[0] for row in rows])
    return [
        Opponent(users[pk], Score(wins, games - wins - losses, losses))
        for pk, games, wins, losses in rows
    ]
