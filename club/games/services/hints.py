"""Hints. Asking makes a job, as no request may wait for a computer to think."""

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden

from .. import policy
from ..conflicts import NotYourTurn
from ..models import Channel, Game, Move
from .changes import call_computer, publish, record
from .locking import locked, require_playing, seat_of


def ask(game_id: str, user: User, channel: Channel) -> Game:
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        require_playing(game, seat)
        if not policy.may_hint(game):
            raise Forbidden(_("Hints are for casual games against the computer."))
        if game.turn != seat.index:
            raise NotYourTurn(_("Ask for a hint on your turn."), game, seat)
        if game.hint is None:
            game.hint = {"action": None}
            record(game, Move.Type.HINT, seat, channel)
            call_computer(game, now)
            publish(game)
    return game


def give(game_id: str, action: str, version: int) -> None:
    """`version` is the one that was thought about: a hint for an older position is dropped."""
    with locked(game_id) as (game, now):
        if game.is_playing and game.hint is not None and version >= game.moved_version:
            game.hint = {"action": action}
            call_computer(game, now)
            publish(game)
