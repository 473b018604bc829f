"""What changes on the home page."""

from collections.abc import Iterator
from typing import Any

from django.utils import timezone

from club.accounts import permissions
from club.accounts.models import User
from club.base.prepared import Lookup
from club.live import presence
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region, Row, draw_once

from .. import clock, damage, pushes, selectors
from ..models import Game
from ..registry import game_types

# Lichess bots, as they come, refuse a game with no clock.
BOT_CLOCK = '{"initial": 600, "increment": 5}'

_account = Lookup(lambda key: User.objects.filter(pk=key))


def game_row(game: Game, offer: str = "", not_for: tuple[int, ...] = ()) -> Row:
    """As anyone with no seat in it sees it."""
    seats = tuple((seat.name, seat.kind, seat.declined) for seat in game.seating)
    context = {"game": game, "offer": offer, "user": None}
    shown = (game.id, game.status, seats, offer, selectors.offline_host(game) is None)
    return Row(draw_once("games/parts/row.html", context, shown), not_for)


def _players(game: Game) -> tuple[int, ...]:
    return tuple(seat.user_id for seat in game.seating if seat.user_id)


def _place(game: Game, user: User) -> tuple[bool, ...]:
    """One's turns come first, and games that one has left come last."""
    seat = game.seat_of(user)
    return bool(seat and seat.departed), game.is_waiting, not (seat and game.waits_for(seat))


class Tables(Feed):
    """The open tables, and the games to watch."""

    name = "tables"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.open, self.playing = map(damage.listable, selectors.lobby_games(None))

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [pushes.TABLES_GROUP, presence.ARRIVALS_GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        yield self.listed("tables", lambda: (game_row(g, "seat", _players(g)) for g in self.open))
        yield self.listed("watch", lambda: (game_row(g, "", _players(g)) for g in self.playing))


class Online(Feed):
    name = "online"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        online = list(presence.online_users()[: selectors.MOST_ONLINE])
        self.people = [user for user in online if not user.is_bot]
        self.bots = [user for user in online if user.is_bot]
        self.choosy = [bot for bot in self.bots if bot.challengers != User.Challengers.ANYONE]

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [presence.ARRIVALS_GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        barred = tuple(b for b in self.choosy if not permissions.may_challenge(viewer.user, b))
        yield self.listed("online", lambda: self._rows("games/live/person.html", self.people))
        yield self.listed(
            "bots",
            lambda: self._rows("games/live/bot.html", [b for b in self.bots if b not in barred]),
            audience=barred,
        )

    def _rows(self, template: str, users: list[User]) -> Iterator[Row]:
        common = {"game_types": game_types(), "bot_clock": BOT_CLOCK}
        for user in users:
            html = draw_once(template, {"player": user, **common}, (user.username, user.online_for))
            yield Row(html, not_for=(user.pk,))


class Mine(Feed):
    """One account's invitations and games. The key is its id."""

    name = "mine"
    rest_seconds = 0.25
    look_again_seconds = 60

    def __init__(self, key: str) -> None:
        super().__init__(key)
        (user,), now = _account(int(key)), timezone.now()
        games = damage.listable(selectors.tables_of(user))
        games.sort(key=lambda game: _place(game, user))
        self.context: dict[str, Any] = {
            "user": user,
            "invitations": damage.listable(selectors.first_invitations(user)),
            "declined": damage.listable(selectors.declined_tables(user)),
            "games": games,
            "going_idle": [game for game in games if clock.is_going_idle(game, now)],
        }

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [pushes.player_group(int(key)), pushes.bystander_group(int(key))]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return key == str(user.pk)

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        yield self.whole("mine", "games/live/mine.html", lambda: self.context)
