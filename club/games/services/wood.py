"""A result from a wooden board is kept as a game with no moves, for ratings and reports."""

from collections.abc import Collection

from django.utils import timezone

from club.accounts.models import User

from ..models import Game, Seat
from .locking import locked
from .rulings import set_result


def keep(draft: Game, arbiter: User, winners: Collection[int]) -> Game:
    """Save a draft with its `seating`, in the caller's transaction. No winners is a draw."""
    draft.on_wood, draft.started_at = True, timezone.now()
    draft.start(len(draft.seating))
    draft.save(force_insert=True)
    Seat.objects.bulk_create(draft.seating)
    set_result(draft, draft.started_at, arbiter, winners)
    return draft


def correct(game_id: str, arbiter: User, winners: Collection[int] | None) -> None:
    """None is for a game that was not played after all."""
    with locked(game_id, even_if_damaged=True) as (game, now):
        set_result(game, now, arbiter, winners)
