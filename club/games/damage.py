"""A row that cannot be read harms its own game, and no list, socket or export that meets it."""

import logging
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.utils.translation import gettext as _

from club.base.refusals import Unavailable
from club.base.transactions import writing

from . import wording
from .models import Game

logger = logging.getLogger(__name__)

T = TypeVar("T")

# What code raises when it is given data of the wrong shape.
UNREADABLE = (LookupError, TypeError, ValueError, AttributeError, NotImplementedError)


class Damaged(Unavailable):
    retry_after = 60

    def __init__(self) -> None:
        super().__init__(_("This game is damaged. An organiser can rebuild it or call it off."))


@contextmanager
def guard(game: Game) -> Iterator[None]:
    """Around reading a game. If that fails, it is marked for the desk and its clock is left be."""
    try:
        yield
    except UNREADABLE as error:
        if not game.damaged:
            # Without the message, which could name a hidden card.
            frames = "".join(traceback.format_tb(error.__traceback__))
            logger.error("Game %s is damaged (%s):\n%s", game.pk, type(error).__name__, frames)
            game.damaged = True
            with writing():
                Game.objects.filter(pk=game.pk).update(damaged=True)
        raise Damaged from None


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
        game.describe_options()
        wording.summary(game)
        return game

    return list(each(games, described))
