"""What is sent, and to whom, once a change to a game is committed."""

from contextlib import nullcontext

from django.conf import settings
from django.utils import translation

from club.accounts.models import User
from club.live.presence import LOBBY_CHANGED
from club.server import push

from . import damage, gate
from .models import Game
from .playable import Json


def game_group(game_id: str) -> str:
    return f"game.{game_id}"


def player_group(user_id: int) -> str:
    return f"player.{user_id}"


def views_message(game: Game) -> Json:
    """Each seated account's view, and the spectators'. A socket passes on only its own."""
    accounts = {seat.index: str(seat.user_id) for seat in game.seating if seat.user_id}
    # Whoever made the change, `summary` is in English. A socket words it again from `ending`.
    with translation.override(settings.LANGUAGE_CODE) if game.is_over else nullcontext():
        views = gate.views(game, [None, *accounts])
    game.pushed_views = {account: views[seat] for seat, account in accounts.items()}
    return {"type": "game.changed", "views": game.pushed_views, "public": views[None]}


def view_for_mover(game: Game, user: User) -> Json:
    """What was just pushed to them, unless there is an ending to put into their language."""
    pushed = None if game.is_over else game.pushed_views.get(str(user.pk))
    return pushed or gate.view_for(game, user)


def announce(game: Game, *, lobby: bool) -> None:
    pushes = [(game_group(game.id), message) for message in damage.each([game], views_message)]
    for seat in game.seating:
        if seat.user_id is not None:
            to_act = game.turn == seat.index
            invited = game.is_waiting and not seat.joined and seat.declined is None
            news = {
                "type": "player.news",
                "game": game.id,
                "kind": game.kind,
                "status": game.status,
                "to_act": to_act,
                "invited": invited,
                "summons": bool(game.tournament_id) and game.is_playing and game.version == 1,
                "wakes": to_act or invited,
            }
            pushes.append((player_group(seat.user_id), news))
    push.send([*pushes, LOBBY_CHANGED] if lobby else pushes)
