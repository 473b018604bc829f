"""Table chat. Players and spectators have a room each, so that nobody can be prompted."""

from datetime import timedelta

from club.accounts.models import Club, User
from club.base.refusals import Forbidden, Throttled

from ..models import ChatLine, Game
from .changes import publish
from .locking import locked

LINES_IN_A_BURST = 15
BURST = timedelta(seconds=10)


def room_of(game: Game, user: User) -> ChatLine.Room:
    return ChatLine.Room.PLAYERS if game.seat_of(user) else ChatLine.Room.SPECTATORS


def say(game_id: str, user: User, text: str, *, to_spectators: bool = False) -> ChatLine:
    with locked(game_id) as (game, now):
        if not Club.get().chat_enabled:
            raise Forbidden("The organiser has switched chat off.")
        if game.chat.filter(author=user, said_at__gt=now - BURST).count() >= LINES_IN_A_BURST:
            raise Throttled("That is a lot of messages. Wait a few seconds.")
        room = ChatLine.Room.SPECTATORS if to_spectators else room_of(game, user)
        line = game.chat.create(room=room, author=user, text=" ".join(text.split()))
        game.chat_lines += 1
        publish(game)
    return line
