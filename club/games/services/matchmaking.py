"""Games that are asked for without naming the seats."""

from club.accounts.models import Club, User
from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.live import presence

from .. import clock as clocks
from .. import selectors
from ..conflicts import Conflict
from ..models import Game
from ..playable import Json
from . import tables
from .changes import publish
from .locking import locked, seat_of


def rematch(game_id: str, user: User) -> Game:
    """The same game again with the seats rotated. The first to ask invites; the others join."""
    with locked(game_id) as (game, _):
        seat_of(game, user)
        if not game.is_over or game.started_at is None:
            raise Forbidden("A rematch follows a game that has been played to its end.")
        if game.tournament_id:
            raise Forbidden("The tournament decides who plays next.")
        if game.rematch is not None:
            return game.rematch if game.rematch.is_over else tables.join(game.rematch.id, user)
        names = [seat.name for seat in game.seating]
        game.rematch = tables.create(
            user,
            game.kind,
            names[1:] + names[:1],
            options=game.options,
            clock=clocks.control(game),
            rated=game.rated,
            rematch_of=game,
        )
        publish(game)
        return game.rematch


def pair(user: User, game: str, clock: Json | None = None, rated: bool = False) -> Game:
    """Join whoever has waited longest for this game, or else wait at an open table for two."""

    def matches(table: Game) -> bool:
        plain = len(table.seating) == 2 and not table.describe_options()
        return plain and (table.kind, clocks.control(table), table.rated) == (game, clock, rated)

    with writing():
        # Two people who ask at once must find each other.
        Club.lock()
        presence.appear(user)
        tables_open = selectors.open_tables(user)
        if clock and "initial" in clock:
            tables_open = tables_open.filter(host__in=presence.online_users())
        for table in filter(matches, tables_open):
            try:
                return tables.join(table.id, user)
            except Conflict:
                continue
        for table in filter(matches, selectors.live_games_of(user)):
            if table.is_waiting and table.listed:
                return table
        seats = [user.username, None]
        return tables.create(user, game, seats, clock=clock, rated=rated, shuffle_seats=True)
