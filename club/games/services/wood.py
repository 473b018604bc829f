"""A result from a wooden board is kept as a game with no moves, for ratings and reports."""

from collections.abc import Collection
from datetime import datetime

from django.utils import timezone

from club.accounts.models import User

from ..models import Channel, Game, Move, Seat, Status
from ..playable import Played
from .changes import publish, record
from .locking import locked
from .outcomes import end


def keep(draft: Game, arbiter: User, winners: Collection[int]) -> Game:
    """Save a draft with its `seating`, in the caller's transaction. No winners is a draw."""
    draft.on_wood, draft.started_at = True, timezone.now()
    draft.start(len(draft.seating))
    draft.save(force_insert=True)
    Seat.objects.bulk_create(draft.seating)
    _settle(draft, arbiter, winners, draft.started_at)
    return draft


def correct(game_id: str, arbiter: User, winners: Collection[int] | None) -> None:
    """None is for a game that was not played after all."""
    with locked(game_id, even_if_damaged=True) as (game, now):
        game.note = ""
        _settle(game, arbiter, winners, now)


def _settle(game: Game, arbiter: User, winners: Collection[int] | None, now: datetime) -> None:
    ruling = {"winners": None if winners is None else sorted(winners), "by": arbiter.pk}
    record(game, Move.Type.RULING, None, Channel.DESK, Played("", ruling | {"reason": ""}))
    status = Status.ABORTED if winners is None else Status.FINISHED
    end(game, status, "adjudication", now, winners or ())
    publish(game)
