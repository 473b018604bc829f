from django.utils import timezone

from club.base.transactions import writing

from .. import clock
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
