"""The ways in which a locked game ends, or loses a player."""

from collections.abc import Collection
from datetime import datetime

from django.db import transaction

from club.base.plays import Played, Result
from club.base.transactions import writing

from .. import clock, policy, signals
from ..models import Channel, Game, Move, Seat, Status
from ..selectors import find_game
from . import first_turns
from .changes import begin_turn, call_computer, publish, record


def finish(game: Game, result: Result, now: datetime) -> None:
    end(game, Status.FINISHED, result.reason, now, result.winners)


def call_off(game: Game, reason: str, seat: Seat | None, channel: Channel, now: datetime) -> None:
    record(game, Move.Type.ABORT, seat, channel, Played(reason))
    game.ended_by = seat.index if seat else None
    end(game, Status.ABORTED, reason, now)
    if earlier := game.rematch_of_id:
        # On its own, as `rematch` locks the two games in the opposite order.
        transaction.on_commit(lambda: _republish(earlier), robust=True)


def depart(game: Game, seat: Seat, reason: str, channel: Channel, now: datetime) -> None:
    """A seat resigns or runs out of time. At a table of three or more, the others play on."""
    clock.stop(game, now)
    if policy.is_deserted_by(game, seat):
        _end_deserted(game, seat, reason, channel, now)
        return
    step = game.leave(seat.index, reason)
    if isinstance(step, Result):
        record(game, Move.Type(reason), seat, channel)
        finish(game, step, now)
        return
    record(game, Move.Type.DEPARTURE, seat, channel, step)
    seat.departed = True
    seat.save(update_fields=["departed"])
    was_ticking = clock.is_ticking(game)
    game.yet_to_move = [index for index in game.yet_to_move if index != seat.index]
    if result := game.outcome():
        finish(game, result, now)
    elif game.seat_to_act() != game.turn or clock.is_ticking(game) != was_ticking:
        begin_turn(game, now)
    elif game.awaits_step:
        call_computer(game, now)


def call_time(game: Game, now: datetime) -> None:
    """The deadline has passed."""
    seat = game.active_seat
    if seat is None:
        call_off(game, "expired", None, Channel.REFEREE, now)
    elif first_turns.excuse(game, now):
        return
    elif first_turns.nobody_came(game):
        game.no_show = seat.index
        call_off(game, "nobody_came", None, Channel.REFEREE, now)
    elif policy.absence(game) != policy.Absence.ABORT:
        game.no_show, game.clocks[seat.index] = policy.absentee(game), 0
        depart(game, seat, "timeout", Channel.REFEREE, now)
    elif game.is_timed:
        game.no_show = seat.index
        call_off(game, "no_first_turn", seat, Channel.REFEREE, now)
    else:
        call_off(game, "idle", None, Channel.REFEREE, now)


def end(
    game: Game, status: Status, reason: str, now: datetime, winners: Collection[int] = ()
) -> None:
    """A corrected game keeps its time of ending, which is its place in the order of ratings."""
    game.status, game.reason, game.ended_at = status, reason, game.ended_at or now
    game.turn = game.deadline = game.think_at = game.paused_at = None
    game.offers, game.just_ended = [], True
    game.save(force_update=True)
    for seat in game.seating:
        if seat.won != (seat.index in winners):
            seat.won = not seat.won
            seat.save(update_fields=["won"])
    signals.settled.send(Game, game=game)


def _end_deserted(game: Game, seat: Seat, reason: str, channel: Channel, now: datetime) -> None:
    """Nobody is left to play for, so the computers share the win."""
    winners = tuple(each.index for each in game.seating if each.is_computer and not each.departed)
    record(game, Move.Type(reason), seat, channel, Played("", {"winners": list(winners)}))
    finish(game, Result(winners, reason), now)


def _republish(game_id: str) -> None:
    with writing():
        publish(find_game(game_id, lock=True))
