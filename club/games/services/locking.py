"""The start of every use case: the game locked, its clock checked, the caller's seat found."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden
from club.base.transactions import writing

from .. import clock, damage, gate
from ..conflicts import GameOver, NotStarted
from ..damage import UNREADABLE, Damaged
from ..models import Game, Seat
from ..selectors import find_game
from . import backlog, downtime
from .changes import publish
from .outcomes import call_time

# An account, or the seat of a computer.
Player = User | Seat


@contextmanager
def locked(game_id: str, *, even_if_damaged: bool = False) -> Iterator[tuple[Game, datetime]]:
    """A transaction on a game whose flag has not fallen, and the time at which it began.

    An overdue game is judged first, in a transaction of its own: the flag fall must be committed
    even though the caller is about to be refused.
    """
    try:
        for attempt in count():
            downtime.catch_up()
            with writing():
                game, now = find_game(game_id, lock=True), timezone.now()
                if attempt == 0 and downtime.time_has_jumped():
                    # It did so while this waited for the lock.
                    continue
                if even_if_damaged:
                    game.damaged |= not damage.is_readable(game)
                elif damage.stands_still(game) or not damage.is_readable(game):
                    raise Damaged(game)
                if not _flag_has_fallen(game, now):
                    yield game, now
                    return
                call_time(game, now)
                publish(game)
    except Damaged as refusal:
        # Now that the transaction is undone, the mark will last.
        damage.mark(refusal.game)
        raise
    except UNREADABLE:
        # If the game can be shown, it is sound, and this is a bug.
        game = find_game(game_id)
        gate.view(game, game.turn)
        raise


def lock_all(games: QuerySet[Game]) -> list[str]:
    """Gives their ids. Call it before ending several in one transaction.

    Ending the first takes the ratings' lock, for which another that ends by itself would wait.
    """
    return list(games.select_for_update(of=["self"]).order_by("pk").values_list("pk", flat=True))


def judge(game_id: str) -> bool:
    """End or advance a game if its time is up. False if that must wait for a move's answer.

    Safe to call twice, or from two processes.
    """
    with locked(game_id) as (game, now):
        return not clock.is_overdue(game, now)


def _flag_has_fallen(game: Game, now: datetime) -> bool:
    if game.deadline is None or not clock.is_overdue(game, now):
        return False
    return not backlog.may_hold_a_move(game.id, game.deadline)


def seat_of(game: Game, player: Player) -> Seat:
    seat = game.seating[player.index] if isinstance(player, Seat) else game.seat_of(player)
    if seat is None:
        raise Forbidden(_("You are not playing in this game."))
    return seat


def require_playing(game: Game, seat: Seat) -> None:
    if game.is_over:
        raise GameOver(_("The game is over."), game, seat)
    if game.is_waiting:
        raise NotStarted(_("The game starts when everyone has joined."), game, seat)
    if seat.departed:
        raise GameOver(_("You have left this game."), game, seat)
