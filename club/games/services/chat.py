"""Table chat."""

from datetime import timedelta

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, Throttled

from .. import switches
from ..models import ChatLine
from .changes import publish
from .locking import locked

LINES_IN_A_BURST = 15
BURST = timedelta(seconds=10)


def say(game_id: str, user: User, text: str, *, to_spectators: bool = False) -> ChatLine:
    with locked(game_id) as (game, now):
        if objection := switches.why_no_chat(user, game):
            raise Forbidden(objection)
        # Bounded above too, or a system clock that was set back would prolong the limit.
        burst = game.chat.filter(author=user, said_at__range=(now - BURST, now))
        if burst.count() >= LINES_IN_A_BURST:
            raise Throttled(_("That is a lot of messages. Wait a few seconds."))
        room = ChatLine.Room.SPECTATORS if to_spectators else permissions.chat_room(user, game)
        line = game.chat.create(room=room, author=user, text=" ".join(text.split()))
        game.chat_lines += 1
        game.new_lines += (line,)
        publish(game)
    return line
