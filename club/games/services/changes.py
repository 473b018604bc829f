"""The steps of any change to a locked game: write the log, hand over the turn, publish."""

from datetime import datetime, timedelta

from django.db import transaction

from club.base import prepared
from club.base.plays import Played

from .. import clock, history, pushes
from ..jobs import THINK
from ..models import Channel, Game, Move, Seat
from ..referee import alarm

SHORT_OF_TIME = timedelta(seconds=40)


def record(
    game: Game, type: Move.Type, seat: Seat | None, channel: Channel, played: Played | None = None
) -> None:
    """Add to the log, under the version that `publish` is about to give the game."""
    played = played or Played("")
    game.log_length += 1
    if type in (*Move.STEPS, Move.Type.TAKEBACK):
        game.hint = None
    if type in Move.STEPS:
        game.ply += 1
    is_checkpoint = type in Move.STEPS and game.ply % history.CHECKPOINT_EVERY == 0
    readings = game.clocks if seat and type == Move.Type.MOVE and played.ends_turn else None
    entry = Move(
        game_id=game.id,
        number=game.log_length,
        version=game.version + 1,
        ply=game.ply,
        type=type,
        seat=seat.index if seat else None,
        action=played.action,
        detail=played.detail,
        secret=played.secret,
        clock=readings[seat.index] if seat and readings else None,
        channel=channel,
        snapshot=game.snapshot if is_checkpoint else None,
    )
    prepared.insert(entry)
    if type in Move.STEPS:
        game.new_steps += (entry,)


def begin_turn(game: Game, now: datetime) -> None:
    game.turn = game.seat_to_act()
    clock.start_turn(game, now)
    call_computer(game, now)


def call_computer(game: Game, now: datetime, *, stepped: bool = False) -> None:
    """Ask for a job if a computer has a move, an answer or a hint to give."""
    anyone_to_press = any(seat.user_id and not seat.departed for seat in game.seating)
    held = game.computers_wait() and anyone_to_press and not stepped
    to_move = game.active_seat is not None and game.active_seat.is_computer and not held
    to_answer = game.offers and any(seat.is_computer for seat in game.seating)
    to_hint = game.hint is not None and game.hint["action"] is None
    game.think_at = now if to_move or to_answer or to_hint else None
    if game.think_at and game.deadline:
        THINK.schedule(game.id, game.host_id, urgent_at=game.deadline - SHORT_OF_TIME)


def publish(game: Game, *, lobby: bool = False, only: prepared.Names = ()) -> None:
    """Save the game as its next version. Watchers and the timekeeper hear after the commit."""
    game.version += 1
    prepared.update(game, only)
    transaction.on_commit(lambda: pushes.announce(game, lobby=lobby or game.is_over), robust=True)
    transaction.on_commit(lambda: alarm.ring_for(game))
