"""The one path of every move, and the other things a player does to a game in play."""

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, IllegalAction, Invalid

from .. import clock, history, policy
from ..conflicts import GameOver, NotYourTurn, StaleVersion
from ..models import Channel, Game, Move, Seat
from .changes import begin_turn, call_computer, publish, record
from .locking import Player, locked, require_playing, seat_of
from .outcomes import call_off, depart, finish

# Writing the others too would rewrite every index. A game that ends is saved whole by `finish`.
CHANGED_BY_A_MOVE = (
    *("snapshot", "version", "moved_version", "ply", "log_length", "turn", "yet_to_move"),
    *("offers", "hint", "clocks", "deadline", "think_at", "think_failures"),
)


def act(game_id: str, player: Player, action: str, version: int | None, channel: Channel) -> Game:
    """Take an action. With the version that the player saw, this is safe to repeat."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, player)
        if version is not None and version > game.version:
            raise Invalid.field(
                "version", _("The game is only at version %(version)d.") % {"version": game.version}
            )
        moved_since = version is not None and version < game.moved_version
        if version is not None and moved_since and _is_retry(game, seat, action, version):
            return game
        require_playing(game, seat)
        if moved_since:
            raise StaleVersion(_("A move was made since that version. Look again."), game, seat)
        if game.turn != seat.index:
            detail = _("It is not your turn, but %(name)s’s.") % {"name": game.active_seat}
            raise NotYourTurn(detail, game, seat)

        played = game.apply(action)
        if played.ends_turn:
            clock.stop(game, now, completed=True)
            game.yet_to_move = [index for index in game.yet_to_move if index != seat.index]
        record(game, Move.Type.MOVE, seat, channel, played)
        game.moved_version = game.version + 1
        # Moving refuses the opponent's offers, but one's own offer of a draw stands.
        game.offers = [o for o in game.offers if (o["type"], o["seat"]) == ("draw", seat.index)]
        if result := game.outcome():
            finish(game, result, now)
        elif played.ends_turn:
            begin_turn(game, now)
        else:
            call_computer(game, now, stepped=True)
            if not game.is_timed:
                clock.start_turn(game, now)
        publish(game, only=CHANGED_BY_A_MOVE)
    return game


def step(game_id: str, user: User) -> Game:
    """Let a waiting computer take its whole turn."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        require_playing(game, seat)
        if game.awaits_step:
            call_computer(game, now, stepped=True)
            publish(game)
        elif not (game.computers_wait() and game.think_at):
            raise NotYourTurn(_("No computer is waiting to play."), game, seat)
    return game


def resign(game_id: str, user: User, channel: Channel) -> Game:
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        require_playing(game, seat)
        depart(game, seat, "resignation", channel, now)
        publish(game)
    return game


def abort(game_id: str, user: User, channel: Channel, *, if_waiting: bool = False) -> Game:
    """Withdraw an invitation, or call off a game in which some seat has yet to have a turn."""
    with locked(game_id) as (game, now):
        if if_waiting and not game.is_waiting:
            return game
        withdraws = game.is_waiting and permissions.may_manage_table(user, game)
        seat = game.seat_of(user) if withdraws else seat_of(game, user)
        if game.is_over or (seat and seat.departed):
            detail = _("The game is over.") if game.is_over else _("You have left this game.")
            raise GameOver(detail, game, seat)
        if not policy.may_abort(game):
            raise Forbidden(_why_no_abort(game))
        call_off(game, "withdrawn" if withdraws else "called_off", seat, channel, now)
        publish(game)
    return game


def _why_no_abort(game: Game) -> str:
    if game.tournament_id:
        return _("This is a tournament, so the game cannot be aborted. You can resign.")
    if game.yet_to_move:
        return _("The cards are dealt, so the game cannot be aborted. You can resign.")
    return _("Every seat has had a turn, so the game cannot be aborted. You can resign.")


def _is_retry(game: Game, seat: Seat, action: str, version: int) -> bool:
    """Whether the first move after that version is this very one, and still stands."""
    since = list(game.log.filter(version__gt=version))
    first = next((entry for entry in since if entry.type == Move.Type.MOVE), None)
    if first is None or first.seat != seat.index or first not in history.standing(since):
        return False
    if action == first.action:
        return True
    try:
        return history.rewound(game, first.ply - 1).read_action(action) == first.action
    except IllegalAction:
        return False
