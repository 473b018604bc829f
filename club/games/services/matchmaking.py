"""Games that are asked for without naming the seats."""

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.live import presence

from .. import clock as clocks
from .. import damage, matching, policy, selectors, switches
from ..conflicts import Conflict
from ..models import Game, Seat
from ..playable import Json
from . import seats, tables
from .changes import publish
from .locking import locked, seat_of


def rematch(game_id: str, user: User) -> Game:
    """The same game again with the seats rotated. The first to ask invites; the others join.

    A table that never started is set again as it was, by its host.
    """
    with locked(game_id) as (game, _now):
        hosting = permissions.may_manage_table(user, game)
        if game.started_at or not hosting:
            seat_of(game, user)
        if game.tournament_id:
            raise Forbidden(_("The tournament decides who plays next."))
        if not policy.may_rematch(game) or not (game.started_at or hosting):
            raise Forbidden(_("A rematch follows a game that has been played to its end."))
        if (again := game.rematch) is not None:
            only_hosts = permissions.may_manage_table(user, again) and not again.seat_of(user)
            return again if again.is_over or only_hosts else seats.join(again.id, user)
        players = _still_here(game, user)
        if game.started_at:
            players = players[1:] + players[:1]
        game.dismissed = True
        game.rematch = tables.create(
            user,
            game.kind,
            [_name_again(game, seat) for seat in players],
            options=game.options,
            clock=clocks.control(game),
            rated=game.rated,
            listed=game.listed,
            time_odds=game.time_odds and [seat.initial or 0 for seat in players],
            rematch_of=game,
        )
        for player in (seat.user or seat.stands_in_for for seat in game.seating):
            if player and player.is_guest and not player.is_removed:
                game.rematch.admissions.create(guest=player)
        publish(game)
        return game.rematch


def _still_here(game: Game, asker: User) -> list[Seat]:
    """The seats, without those who left or declined if a table can do without them."""

    def is_gone(seat: Seat) -> bool:
        declined = game.reason == "declined" and seat.index == game.ended_by
        disabled = seat.user is not None and not permissions.is_enabled(seat.user)
        return seat.is_out or declined or disabled

    staying = [seat for seat in game.seating if seat.user == asker or not is_gone(seat)]
    return staying if len(staying) in game.seat_counts else game.seating


def _name_again(game: Game, seat: Seat) -> str | None:
    return matching.AUTO if seat.level in game.computer.steps else seat.name


def pair(user: User, game: str, clock: Json | None = None, rated: bool = False) -> Game:
    """Join whoever has waited longest for this game, or else wait at an open table for two."""

    def matches(table: Game) -> bool:
        plain = len(table.seating) == 2 and not (table.describe_options() or table.time_odds)
        return plain and (table.kind, clocks.control(table), table.rated) == (game, clock, rated)

    with writing():
        # Two people who ask at once must find each other.
        Club.lock()
        switches.require_game(game, user)
        presence.appear(user)
        tables_open = selectors.open_tables(user)
        if clock and "initial" in clock:
            tables_open = tables_open.filter(host__in=presence.online_users())
        for table in filter(matches, damage.listable(tables_open)):
            try:
                return seats.join(table.id, user)
            except (Conflict, damage.Damaged, switches.SwitchedOff):
                continue
        for table in filter(matches, damage.listable(selectors.live_games_of(user))):
            if table.is_waiting and table.is_public:
                return table
        names = [user.username, None]
        return tables.create(user, game, names, clock=clock, rated=rated, shuffle_seats=True)
