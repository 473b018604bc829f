"""Which games are looked through: those of people, with each other or with the computer."""

from typing import Any

from club.accounts.models import Club
from club.games.models import Game, Status

from ...models import HostedChess
from ..jobs import FIND_MISTAKES
from ..models import Backlog


def note_game(game: Game, **kwargs: Any) -> None:
    if is_wanted(game) and Club.get().reviews_games:
        Backlog.objects.bulk_create([Backlog(game=game)], ignore_conflicts=True)
        FIND_MISTAKES.schedule()


def is_wanted(game: Game) -> bool:
    if game.kind != HostedChess.slug or game.status != Status.FINISHED or game.fingerprint:
        return False
    accounts = [seat.user for seat in game.seating if seat.user]
    has_only_people = bool(accounts) and not any(account.is_bot for account in accounts)
    return has_only_people and game.ply > 0 and game.options.get("rules") == "standard"
