"""A game's clock stands still while the club is paused, or a class that it belongs to."""

from collections.abc import Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from club.accounts import permissions
from club.accounts.models import Club
from club.base.transactions import writing

from .. import selectors
from ..models import Game, Seat, Status
from . import downtime
from .changes import publish


def settle() -> None:
    """Stop or restart each game that needs it, after a change to a pause or to who is in a class.

    It goes by how things stand, not by what changed, so pauses may begin and end in any order.
    """
    with writing():
        club, classes = Club.lock(), permissions.paused_classes()

        def is_wrong(game: Game) -> bool:
            should_stand = club.paused_at is not None or _is_held(game, classes)
            return should_stand != (game.paused_at is not None)

        live = Game.objects.filter(status__in=[Status.WAITING, Status.PLAYING]).order_by("pk")
        if club.paused_at is None:
            live = live.filter(_may_be_concerned(classes))
        # Only the wrong ones are locked, so that one class's pause holds up no other's moves.
        wrong = [game.id for game in selectors.seated(live) if is_wrong(game)]
        games, now = selectors.seated(live.filter(pk__in=wrong).select_for_update()), timezone.now()
        for game in filter(is_wrong, games):
            if game.deadline and game.paused_at:
                game.deadline += now - game.paused_at
            game.paused_at = None if game.paused_at else now
            publish(game)


def hold_if_paused(game: Game, now: datetime) -> None:
    """For a game that is starting."""
    if game.paused_at is None and _is_held(game, permissions.paused_classes()):
        game.paused_at = now
        # A resumption in another process may not have seen it, and would leave it standing.
        transaction.on_commit(_settle_again, robust=True)


def _settle_again() -> None:
    downtime.catch_up()
    settle()


def _may_be_concerned(classes: Mapping[str, permissions.Roll]) -> Q:
    pupils = set[int]().union(*(roll.pupils for roll in classes.values()))
    theirs = Exists(Seat.objects.filter(game=OuterRef("pk"), user__in=pupils))
    return Q(paused_at__isnull=False) | Q(school_class__in=list(classes)) | Q(theirs)


def _is_held(game: Game, classes: Mapping[str, permissions.Roll]) -> bool:
    """Nobody outside a class has their clock stopped by it. Bots and computers do not count."""
    people = {seat.user.pk for seat in game.seating if seat.user and not seat.user.is_bot}
    return game.is_playing and any(
        people <= roll.pupils | roll.teachers
        and (class_id == game.school_class_id or not people.isdisjoint(roll.pupils))
        for class_id, roll in classes.items()
    )
