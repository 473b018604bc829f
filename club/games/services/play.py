"""The one path of every move, and the other things a player does to a game in play."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Forbidden, IllegalAction, Invalid, Unavailable
from club.server import arrivals
from club.server.arrivals import Arrival

from .. import clock, history, policy
from ..conflicts import GameOver, NotYourTurn, StaleVersion
from ..models import Channel, Game, Move, Seat
from .changes import begin_turn, call_computer, publish, record
from .locking import Player, locked, require_playing, seat_of
from .outcomes import call_off, depart, finish

# Writing the others too would rewrite every index. A game that ends is saved whole by `finish`.
CHANGED_BY_A_MOVE = (
    *("snapshot", "version", "moved_version", "ply", "log_length", "turn", "yet_to_move"),
    *("offers", "hint", "clocks", "deadline", "think_at"),
)


LONGEST_REPLAY = 4 * history.CHECKPOINT_EVERY


def act(
    game_id: str,
    player: Player,
    action: str,
    version: int | None,
    channel: Channel,
    arrival: Arrival | None = None,
) -> Game:
    """Take an action, timed by its arrival. With the version seen, it is safe to repeat."""
    if arrival is None:
        with arrivals.waiting(game_id) as arrival:
            return act(game_id, player, action, version, channel, arrival)
    with locked(game_id) as (game, now):
        seat = seat_of(game, player)
        if version is not None and version > game.version:
            detail = _("The game is only at version %(version)d.")
            raise Invalid.field("version", detail % {"version": game.version})
        if version is None or version >= game.moved_version:
            arrived = timezone.now() - arrival.waited
            _require_turn(game, seat, arrived)
            _apply(game, seat, action, channel, arrived, now)
            return game
    # Nothing will be written, so the log is read with the lock let go.
    if _is_retry(game, seat, action, version):
        return game
    require_playing(game, seat)
    raise StaleVersion(_("A move was made since that version. Look again."), game, seat)


def _require_turn(game: Game, seat: Seat, arrived: datetime) -> None:
    require_playing(game, seat)
    if game.turn != seat.index:
        detail = _("It is not your turn, but %(name)s’s.")
        raise NotYourTurn(detail % {"name": game.active_seat}, game, seat)
    if clock.is_overdue(game, arrived):
        # Its flag has not fallen only because an earlier move may still be waiting.
        raise Unavailable(_("The server is catching up with this game. Try again."))


def _apply(
    game: Game, seat: Seat, action: str, channel: Channel, arrived: datetime, now: datetime
) -> None:
    played = game.apply(action)
    if played.ends_turn:
        clock.stop(game, arrived, completed=True)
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
        clock.continue_turn(game, arrived, now)
        call_computer(game, now, stepped=True)
    publish(game, only=CHANGED_BY_A_MOVE)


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


def resign(game_id: str, user: Player, channel: Channel, *, in_absence: bool = False) -> Game:
    """`in_absence` is when it is done for them, and so does not show that they came."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, user)
        require_playing(game, seat)
        if in_absence and policy.has_not_come(game, seat.index):
            game.no_show = seat.index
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
        if game.is_over or (seat and seat.is_out):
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
    since = game.log.filter(version__range=(version + 1, game.version), type=Move.Type.MOVE)
    first = since.first()
    if first is None or first.seat != seat.index:
        return False
    if first not in history.steps(game, first.ply - 1, first.ply):
        return False
    if action == first.action:
        return True
    # Another spelling is known only in the position of the time. If that is far, it is just stale.
    earlier = history.checkpoint(game, first.ply - 1)
    if first.ply - earlier.ply > LONGEST_REPLAY:
        return False
    *_others, before = history.replay(game, earlier, first.ply - 1)
    try:
        return before.read_action(action) == first.action
    except IllegalAction:
        return False
