"""What changes on the home page."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.safestring import SafeString

from club.accounts import permissions
from club.accounts.full_names import NO_SIGHT, Sight, Sights, sight_of
from club.accounts.models import User
from club.accounts.sessions import find_account
from club.live import presence
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region, Row, draw, draw_once

from .. import clock, damage, gate, pushes, selectors, switches
from ..models import Game, Seat
from ..registry import GAME_TYPES, game_types

# Lichess bots, as they come, refuse a game with no clock.
BOT_CLOCK = '{"initial": 600, "increment": 5}'
# Any more of one's games are listed in rows.
MOST_BOARDS = 12


def game_row(
    game: Game, offer: str = "", not_for: tuple[int, ...] = (), sight: Sight = NO_SIGHT
) -> Row:
    """As anyone with no seat in it sees it."""
    seats = tuple((*seat_looks(seat, sight), seat.declined) for seat in game.seating)
    context = {"game": game, "offer": offer, "user": None, "sight": sight}
    shown = (game.id, game.status, seats, offer, selectors.offline_host(game) is None)
    return Row(draw_once("games/parts/row.html", context, shown), not_for)


def seat_looks(seat: Seat, sight: Sight) -> tuple[object, ...]:
    """All that a drawing of a seat depends on."""
    return seat.name, seat.kind, seat.display_name, seat.face, sight.full_name(seat.user)


def _players(game: Game) -> tuple[int, ...]:
    return tuple(seat.user_id for seat in game.seating if seat.user_id)


def _place(game: Game, user: User) -> tuple[bool, ...]:
    """One's turns come first, and games that one has left come last."""
    seat = game.seat_of(user)
    return bool(seat and seat.departed), game.is_waiting, not (seat and game.waits_for(seat))


def _is_at_play(game: Game, user: User) -> bool:
    seat = game.seat_of(user)
    return game.is_playing and seat is not None and not seat.departed


class Readers:
    """What sets audiences apart: whose full names they read, and which games are off for them."""

    def __init__(self) -> None:
        self._sights, self._off = Sights(), permissions.switched_off()

    def of(self, user: User) -> tuple[Sight, frozenset[str]]:
        return self._sights.of(user), self.off_for(user.pk)

    def off_for(self, account: int) -> frozenset[str]:
        return self._off.get(account, frozenset()) - {switches.CHAT}


class Tables(Feed):
    """The open tables, and the games to watch."""

    name = "tables"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.open, self.playing = map(damage.listable, selectors.lobby_games(None))
        self.readers = Readers()

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [pushes.TABLES_GROUP, presence.ARRIVALS_GROUP, switches.GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        sight, off = self.readers.of(viewer.user)
        yield self.listed("tables", partial(self._open_rows, sight, off), (sight, off))
        yield self.listed(
            "watch", lambda: (game_row(g, "", _players(g), sight) for g in self.playing), sight
        )

    def _open_rows(self, sight: Sight, off: frozenset[str]) -> Iterator[Row]:
        for game in self.open:
            players = _players(game)
            if game.kind not in off.union(*map(self.readers.off_for, players)):
                yield game_row(game, "seat", players, sight)


class Online(Feed):
    name = "online"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        online = list(presence.online_users()[: selectors.MOST_ONLINE])
        self.people = [user for user in online if not user.is_bot]
        self.bots = [user for user in online if user.is_bot]
        self.choosy = [bot for bot in self.bots if bot.challengers != User.Challengers.ANYONE]
        self.readers = Readers()

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [presence.ARRIVALS_GROUP, switches.GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        barred = tuple(b for b in self.choosy if not permissions.may_challenge(viewer.user, b))
        sight, off = self.readers.of(viewer.user)
        yield self.listed(
            "online", lambda: self._rows("games/live/person.html", self.people, sight), sight
        )
        yield self.listed(
            "bots",
            lambda: self._rows(
                "games/live/bot.html", [b for b in self.bots if b not in barred], off=off
            ),
            audience=(barred, off),
        )

    def _rows(
        self,
        template: str,
        users: list[User],
        sight: Sight = NO_SIGHT,
        off: frozenset[str] = frozenset(),
    ) -> Iterator[Row]:
        common = {"game_types": game_types(), "bot_clock": BOT_CLOCK, "sight": sight, "off": off}
        for user in users:
            shown = (
                user.username,
                user.shown_name,
                user.face,
                user.online_for,
                sight.full_name(user),
                off,
            )
            yield Row(draw_once(template, {"player": user, **common}, shown), not_for=(user.pk,))


class Mine(Feed):
    """One account's invitations and games. The key is its id."""

    name = "mine"
    rest_seconds = 0.25
    look_again_seconds = 60

    def __init__(self, key: str) -> None:
        super().__init__(key)
        user, now = find_account(int(key)), timezone.now()
        assert user is not None
        self.off = switches.off_for(user)
        games = damage.listable(selectors.tables_of(user))
        games.sort(key=lambda game: _place(game, user))
        idle, sight = [game for game in games if clock.is_going_idle(game, now)], sight_of(user)
        at_play = [game for game in games if _is_at_play(game, user) and game not in idle]
        self.boards, self.user, self.sight = at_play[:MOST_BOARDS], user, sight
        self.context: dict[str, Any] = {
            "user": user,
            "sight": sight,
            "off": self.off,
            "invitations": damage.listable(selectors.first_invitations(user)),
            "declined": damage.listable(selectors.declined_tables(user)),
            "games": [game for game in games if game not in self.boards],
            "going_idle": idle,
        }

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [pushes.player_group(int(key)), pushes.bystander_group(int(key)), switches.GROUP]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return key == str(user.pk)

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        yield self.whole("mine", "games/live/mine.html", self._context)
        for slug in GAME_TYPES:
            yield self.listed(f"why-off-{slug}", partial(self._why_off, slug))

    def _context(self) -> dict[str, Any]:
        return self.context | {
            "notices": [notice for game in game_types() for notice in game.notices(self.user)],
            "boards": list(damage.each(self.boards, self._board)),
        }

    def _board(self, game: Game) -> SafeString:
        """It shows what a spectator may see."""
        state, own = gate.frame(game, [None])[0], gate.viewpoint(game, self.user)
        context = {"game": game, "state": state, "own": own, "user": self.user, "sight": self.sight}
        seats = tuple(seat_looks(seat, self.sight) for seat in game.seating)
        shown = game.id, game.version, own, seats
        return SafeString(draw_once("games/live/board.html", context, shown))

    def _why_off(self, slug: str) -> Iterator[Row]:
        if slug in self.off:
            yield Row(draw("games/live/why_off.html", {"why_off": switches.why_off(slug)}))
