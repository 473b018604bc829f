"""Which games these routes can see."""

from django.db.models import QuerySet

from club.accounts.models import User
from club.base.refusals import Forbidden, NotFound
from club.games import damage
from club.games.models import Game
from club.games.selectors import find_game

from ..models import HostedChess


def is_standard(game: Game) -> bool:
    played_here = isinstance(game, HostedChess) and not game.is_imported
    with damage.guard(game):
        return played_here and game.options["rules"] == "standard"


def only_standard(games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(kind=HostedChess.slug, options__rules="standard", fingerprint="")


def find_standard(game_id: str) -> Game:
    game = find_game(game_id)
    if not is_standard(game):
        raise NotFound("There is no game of standard chess with this id.")
    return game


def own_game(game_id: str, user: User) -> Game:
    """One that started, or that the user had accepted when it was called off."""
    game = find_standard(game_id)
    seat = game.seat_of(user)
    if seat is None or not seat.joined or game.is_waiting:
        raise NotFound("You are not playing in a game with this id.")
    return game


def check_family(family: str, user: User) -> None:
    """As on Lichess, `bot` paths are for bot accounts and `board` paths for people."""
    if (family == "bot") != user.is_bot:
        own = "bot" if user.is_bot else "board"
        raise Forbidden(f"Missing scope {family}:play. {user} plays through /api/{own}.")
