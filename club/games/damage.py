"""A row that cannot be read harms its own game, and no list, socket or export that meets it."""

import logging
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.utils import timezone
from django.utils.translation import gettext as _

from club.base.refusals import IllegalAction, Unavailable
from club.base.transactions import writing

from . import clock, wording
from .models import Game

logger = logging.getLogger(__name__)

T = TypeVar("T")

# What code raises when it is given data of the wrong shape.
UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, NotImplementedError)


class Damaged(Unavailable):
    retry_after = 60

    def __init__(self, game: Game) -> None:
        self.game = game
        super().__init__(
            _("This game is over, and its record is damaged.")
            if game.is_over
            else _("This game is damaged. An organiser can rebuild it or call it off.")
        )


def is_readable(game: Game) -> bool:
    """Whether the position, the turn and the clocks make sense. The log is not looked at."""
    try:
        game.seat_to_act(), game.active_seat, clock.readings(game, timezone.now())
    except UNREADABLE:
        return False
    return True


def stands_still(game: Game) -> bool:
    return game.damaged and not game.is_over


def mark(game: Game) -> None:
    """For the desk. If the game has changed since it was read, it may have been mended."""
    game.damaged = True
    with writing():
        Game.objects.filter(pk=game.pk, version=game.version).update(damaged=True)


@contextmanager
def guard(game: Game) -> Iterator[None]:
    """Around reading a game. If that fails, it is marked, and stands still until it is mended."""
    if stands_still(game):
        raise Damaged(game)
    try:
        yield
    except (IllegalAction, *UNREADABLE) as error:
        if not game.damaged:
            # Without the message, which could name a hidden card.
            frames = "".join(traceback.format_tb(error.__traceback__))
            logger.error("Game %s is damaged (%s):\n%s", game.pk, type(error).__name__, frames)
            mark(game)
        raise Damaged(game) from None


def each(games: Iterable[Game], read: Callable[[Game], T]) -> Iterator[T]:
    """What `read` makes of each game that is not damaged."""
    for game in games:
        with suppress(Damaged):
            with guard(game):
                result = read(game)
            yield result


def listable(games: Iterable[Game]) -> list[Game]:
    """Those that a page can describe in a row."""

    def described(game: Game) -> Game:
        game.describe_options(), game.active_seat, wording.summary(game)
        return game

    return list(each(games, described))
