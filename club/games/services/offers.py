"""Draws by agreement, and takebacks. An answer names its offer, so it cannot hit another."""

from contextlib import suppress
from datetime import datetime

from django.utils.translation import gettext as _

from club.base.plays import Played, Result
from club.base.refusals import Forbidden
from club.base.transactions import writing
from club.server.arrivals import Arrival

from .. import clock, history, policy
from ..conflicts import StaleVersion
from ..models import Channel, Game, Move, Seat
from ..playable import Json
from .changes import begin_turn, call_computer, publish, record
from .locking import Player, locked, require_playing, seat_of
from .outcomes import finish
from .play import act

DRAW, TAKEBACK = "draw", "takeback"


def offer(game_id: str, player: Player, type: str, channel: Channel) -> Game:
    """Offering twice is offering once, and two offers of a draw are an agreement."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, player)
        require_playing(game, seat)
        standing = {each["seat"]: each for each in game.offers if each["type"] == type}
        if seat.index in standing:
            return game
        if type == DRAW and standing:
            _accept(game, seat, standing.popitem()[1], channel, now)
        else:
            _propose(game, seat, type, channel, now)
        publish(game)
    return game


def act_offering_draw(
    game_id: str, player: Player, action: str, channel: Channel, arrival: Arrival | None
) -> Game:
    """Move and offer a draw, or take the draw on offer. A refused move leaves no offer behind."""
    with writing():
        with suppress(Forbidden):
            game = offer(game_id, player, DRAW, channel)
            if game.is_over:
                return game
        return act(game_id, player, action, None, channel, arrival)


def answer(game_id: str, player: Player, offer_id: int, accept: bool, channel: Channel) -> Game:
    """Accept or decline an offer. To decline one's own is to withdraw it."""
    with locked(game_id) as (game, now):
        seat = seat_of(game, player)
        require_playing(game, seat)
        standing = next((each for each in game.offers if each["id"] == offer_id), None)
        if standing is None:
            raise StaleVersion(_("That offer no longer stands."), game, seat)
        if not accept:
            game.offers.remove(standing)
            record(game, Move.Type.DECLINE, seat, channel, Played(standing["type"]))
            call_computer(game, now)
        elif standing["seat"] == seat.index:
            raise Forbidden(_("Only your opponent can accept your offer."))
        else:
            _accept(game, seat, standing, channel, now)
        publish(game)
    return game


def _propose(game: Game, seat: Seat, type: str, channel: Channel, now: datetime) -> None:
    if type == DRAW and not game.allows_draws:
        raise Forbidden(_("%(game)s has no draws.") % {"game": game.title})
    if type == TAKEBACK and not game.allows_takebacks:
        raise Forbidden(_("%(game)s has no takebacks.") % {"game": game.title})
    if type == TAKEBACK and not policy.may_take_back(game):
        raise Forbidden(_("Moves can be taken back in casual games only."))
    if type == TAKEBACK and _last_move(game, seat) is None:
        raise Forbidden(_("You have no move to take back."))
    since_last_move = game.log.filter(version__gt=game.moved_version, type=Move.Type.OFFER)
    if since_last_move.filter(seat=seat.index, action=type).exists():
        raise Forbidden(_("You have asked already. Wait for the next move before you ask again."))
    proposal = {"id": game.version + 1, "type": type, "seat": seat.index}
    game.offers.append(proposal)
    record(game, Move.Type.OFFER, seat, channel, Played(type))
    computer = next((each for each in game.seating if each.is_computer), None)
    if computer and type == TAKEBACK:
        _accept(game, computer, proposal, Channel.COMPUTER, now)
    elif computer:
        call_computer(game, now)


def _accept(game: Game, seat: Seat, proposal: Json, channel: Channel, now: datetime) -> None:
    clock.stop(game, now)
    if proposal["type"] == DRAW:
        record(game, Move.Type.AGREEMENT, seat, channel)
        finish(game, Result((), "agreement"), now)
        return
    regretted = _last_move(game, game.seating[proposal["seat"]])
    assert regretted is not None
    game.ply = regretted.ply - 1
    clock.rewind(game, history.recent_steps(game))
    game.restore(history.rewound(game, game.ply).snapshot)
    record(game, Move.Type.TAKEBACK, seat, channel)
    game.moved_version, game.offers = game.version + 1, []
    begin_turn(game, now)


def _last_move(game: Game, seat: Seat) -> Move | None:
    moves = reversed(history.recent_steps(game))
    return next((move for move in moves if move.seat == seat.index), None)
