"""The job in which a computer moves, answers an offer or gives a hint."""

import secrets
from contextlib import suppress
from functools import partial

from django.db.models import Count

from club.jobs.turns import Turn

from .. import gate
from ..conflicts import Conflict
from ..damage import Damaged
from ..jobs import THINK
from ..models import Channel, Game
from ..selectors import find_game
from ..services import hints, offers, play

PATIENCE_SECONDS = 15


def think(turn: Turn) -> None:
    # If the game went on meanwhile, that change has asked again. So does rebuilding a damaged one.
    with suppress(Conflict, Damaged):
        _think(turn, find_game(turn.job.key))


def _think(turn: Turn, game: Game) -> None:
    computers = (seat for seat in game.seating if seat.is_computer)
    seat = next(computers, None) if game.offers else game.active_seat
    if seat is None or game.think_at is None:
        return
    # All that a computer gets: what its seat may see, and chance that is not the deal's.
    view, history = gate.recollection(game, seat.index)
    level = seat.level or game.computer.hint_level
    question = (level, view, history, secrets.randbits(64), share_of(turn.job.account_id))
    ask = partial(turn.compute, timeout=PATIENCE_SECONDS)
    if game.offers:
        accepts = ask(game.computer.accepts_draw, *question)
        offers.answer(game.id, seat, game.offers[0]["id"], accepts, Channel.COMPUTER)
    elif seat.is_computer:
        action = ask(game.computer.choose, *question)
        play.act(game.id, seat, action, game.version, Channel.COMPUTER)
    else:
        hints.give(game.id, ask(game.computer.choose, *question), game.version)


def share_of(account_id: int | None) -> float:
    """With more jobs than cores, each thinks less. Each account's games share one part."""
    counts = dict(THINK.jobs.values_list("account").annotate(Count("pk")))
    return min(1.0, THINK.queue.threads / max(1, len(counts)) / counts.get(account_id, 1))
