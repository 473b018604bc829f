"""Making a damaged game readable again."""

from contextlib import suppress
from typing import Any

from django.utils import timezone

from club.base.transactions import writing

from .. import clock, damage, history
from ..models import Game
from ..selectors import find_game
from ..verification import Replay
from .changes import call_computer, publish
from .outcomes import finish


def restore(game_id: str, version: int, replay: Replay) -> bool:
    """Make a game what its log says. False if it has changed since that version was replayed."""
    with writing():
        game, now = find_game(game_id, lock=True), timezone.now()
        if game.version != version:
            return False
        game.damaged |= not damage.is_readable(game)
        if game.damaged:
            _mend_columns(game)
        game.restore(replay.snapshot)
        game.ply, game.log_length = replay.ply, replay.log_length
        if not replay.checkpoints_agree:
            game.log.filter(snapshot__isnull=False).update(snapshot=None)
        if game.is_playing and replay.result:
            finish(game, replay.result, now)
        elif game.is_playing:
            if game.damaged or game.turn != replay.turn:
                # Nobody could move meanwhile, so the turn begins again.
                game.turn = replay.turn
                clock.start_turn(game, now)
            call_computer(game, now, stepped=game.think_at is not None)
        game.damaged = False
        publish(game, lobby=True)
    return True


def salvage(game: Game) -> None:
    """For a ruling, which its players must be able to read: the best position that is left."""
    _mend_columns(game)
    game.turn = 0 if game.is_playing and game.turn not in range(len(game.seating)) else game.turn
    for ply in (game.ply, 0):
        game.damaged = False
        if not damage.is_readable(game):
            with suppress(damage.Damaged, *damage.UNREADABLE):
                game.restore(history.rewound(game, ply).snapshot)
    game.damaged = not damage.is_readable(game)


def _mend_columns(game: Game) -> None:
    """What is kept beside the position. Offers lapse, and lost clocks are read from the log."""
    game.offers, game.hint = [], None
    if not _are_numbers(game.yet_to_move):
        game.yet_to_move = []
    if game.is_timed and not (_are_numbers(game.clocks) and len(game.clocks) == len(game.seating)):
        readings = game.log.exclude(clock=None).values_list("clock", flat=True)
        lasts = [readings.filter(seat=seat.index).last() for seat in game.seating]
        clock.wind_up(game)
        game.clocks = [game.clocks[n] if last is None else last for n, last in enumerate(lasts)]


def _are_numbers(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, int) for each in value)
