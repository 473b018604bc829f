"""What is sent, and to whom, once a change to a game is committed."""

from collections.abc import Collection
from contextlib import nullcontext

from django.conf import settings
from django.db import transaction
from django.utils import translation

from club.accounts.models import User
from club.live.presence import LOBBY_CHANGED
from club.server import push

from . import damage, gate
from .models import Game
from .playable import Json

# Their place in a push, where each player's is their account's id.
SPECTATORS = "spectators"
TABLES_GROUP = "tables"


def game_group(game_id: str) -> str:
    return f"game.{game_id}"


def player_group(user_id: int) -> str:
    return f"player.{user_id}"


def bystander_group(user_id: int) -> str:
    """Hears of tables that an account hosts or has just left, with no seat, and of its notices."""
    return f"bystander.{user_id}"


def views_message(game: Game) -> Json:
    """Each seated account's view, and the spectators'. A socket passes on only its own."""
    seats = {place: gate.viewpoint(game, user) for place, user in _places(game).items()}
    # Whoever made the change, `summary` is in English. A socket words it again from `ending`.
    with translation.override(settings.LANGUAGE_CODE) if game.is_over else nullcontext():
        views = gate.views(game, seats.values())
    return {"type": "game.changed", "views": {place: views[seat] for place, seat in seats.items()}}


def changes_message(game: Game) -> Json:
    """The views, and beside each what the change that was made to this copy has added."""
    game.pushed = views_message(game)
    if changes := gate.changes(game, _places(game)):
        game.pushed["changes"] = changes
    return game.pushed


def _places(game: Game) -> dict[str, User | None]:
    return {SPECTATORS: None} | {str(s.user_id): s.user for s in game.seating if s.user_id}


def view_for_mover(game: Game, user: User) -> Json:
    """What was just pushed to them, unless there is an ending to put into their language."""
    if game.pushed is None or game.is_over:
        return gate.view_for(game, user)
    view: Json = game.pushed["views"][str(user.pk)]
    return view


def announce(game: Game, *, lobby: bool) -> None:
    pushes = [(game_group(game.id), message) for message in damage.each([game], changes_message)]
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
                "to_step": not to_act and game.waits_for(seat),
                "invited": invited,
                "summons": game.is_paired and game.is_playing and game.version == 1,
                "wakes": to_act or invited,
            }
            pushes.append((player_group(seat.user_id), news))
    if lobby:
        pushes += [LOBBY_CHANGED, push.nudge(TABLES_GROUP)]
        if game.tournament_id is None:
            pushes.append(push.nudge(bystander_group(game.host_id)))
    push.send(pushes)


def tell_leaver(user_id: int) -> None:
    transaction.on_commit(lambda: push.send([push.nudge(bystander_group(user_id))]))


def call_away(user_ids: Collection[int], path: str | None) -> None:
    """Their home pages' notices have changed. With a path, their open pages go there."""
    pushes = [(bystander_group(each), {"type": "nudge", "call": path}) for each in user_ids]
    transaction.on_commit(lambda: push.send(pushes))
