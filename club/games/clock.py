"""Time controls. A live game always has one deadline, and everything here is about setting it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from .models import Game, Move, Seat
from .playable import Json

IDLE_LIMIT = timedelta(days=30)
IDLE_WARNING = timedelta(days=7)
# Whoever asks for a game against the clock is waiting at a screen; others are not.
QUICK_INVITATION = timedelta(hours=1)
SLOW_INVITATION = timedelta(days=7)
MILLISECOND = timedelta(milliseconds=1)


def control(game: Game) -> Json | None:
    """The time control, as it is given when a game is created."""
    if game.clock_initial is not None:
        return {"initial": game.clock_initial, "increment": game.clock_increment}
    return None if game.clock_days is None else {"days": game.clock_days}


def set_up(game: Game, seats: int, clock: Json | None, now: datetime) -> None:
    clock = clock or {}
    game.clock_initial, game.clock_days = clock.get("initial"), clock.get("days")
    game.clock_increment = clock.get("increment", 0)
    if game.is_timed:
        game.clocks = [_usual_time(game)] * seats
    patience = QUICK_INVITATION if game.clock_initial else SLOW_INVITATION
    game.deadline = (game.paused_at or now) + patience


def wind_up(game: Game) -> None:
    """Again, when the seats of a table that waits have changed."""
    if game.is_timed:
        game.clocks = [full_time(game, seat) for seat in game.seating]


def full_time(game: Game, seat: Seat) -> int:
    return 1000 * seat.initial if seat.initial else _usual_time(game)


def _usual_time(game: Game) -> int:
    return timedelta(days=game.clock_days or 0, seconds=game.clock_initial or 0) // MILLISECOND


def is_ticking(game: Game) -> bool:
    """Whether the clock of the seat to act runs. Minutes wait until every seat has had a turn."""
    started = game.clock_days is not None or not game.yet_to_move
    return game.is_playing and game.is_timed and started


def is_overdue(game: Game, now: datetime) -> bool:
    stopped = game.paused_at is not None or game.damaged
    return game.deadline is not None and not stopped and now >= game.deadline


def time_left(game: Game, now: datetime) -> int:
    """Of a turn. Never more than it began with, whatever the system clock has done."""
    assert game.deadline is not None
    left = min(game.deadline - (game.paused_at or now), _allowance(game))
    return max(0, left // MILLISECOND)


def _allowance(game: Game) -> timedelta:
    if is_ticking(game):
        return int(game.clocks[game.turn]) * MILLISECOND
    return timedelta(seconds=game.first_turn) if game.is_timed else IDLE_LIMIT


def readings(game: Game, now: datetime) -> list[int] | None:
    if not game.is_timed:
        return None
    clocks = list(game.clocks)
    if game.turn is not None and is_ticking(game):
        clocks[game.turn] = time_left(game, now)
    return clocks


def start_turn(game: Game, now: datetime) -> None:
    game.deadline = (game.paused_at or now) + _allowance(game)


def continue_turn(game: Game, arrived: datetime, now: datetime) -> None:
    """After an action that leaves the turn where it is: give back the time that it waited."""
    if game.is_timed:
        game.deadline = (game.paused_at or now) + time_left(game, arrived) * MILLISECOND
    else:
        start_turn(game, now)


def stop(game: Game, now: datetime, *, completed: bool = False) -> None:
    """Charge the seat to act for its time. Only a completed turn earns the increment."""
    if game.clock_initial is not None and is_ticking(game):
        bonus = 1000 * game.clock_increment if completed else 0
        game.clocks[game.turn] = time_left(game, now) + bonus


def rewind(game: Game, moves: Sequence[Move]) -> None:
    """After a takeback nobody has more time than they had then, so no increment is kept."""
    if game.clock_initial is not None:
        then = {move.seat: move.clock or 0 for move in moves}
        game.clocks = [
            min(now, then.get(seat.index, full_time(game, seat)))
            for seat, now in zip(game.seating, game.clocks, strict=True)
        ]


def is_going_idle(game: Game, now: datetime) -> bool:
    idles = game.is_playing and not game.is_timed
    return idles and time_left(game, now) * MILLISECOND < IDLE_WARNING
