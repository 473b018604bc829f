"""Who may have the engine's help, and with what."""

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden
from club.games import damage, switches
from club.games.models import Game, Seat, Status

from ..models import ENGINE_SWITCH, HostedChess


class EngineRefused(Forbidden):
    """`reason` says which rule it was."""


def require_switched_on(user: User) -> None:
    if ENGINE_SWITCH in switches.off_for(user.owner or user):
        detail = _("Your teacher has switched the engine off for this lesson.")
        raise EngineRefused(detail, reason="switched_off")


def require_fair(user: User, fen: str) -> None:
    require_switched_on(user)
    own = Seat.objects.filter(game__in=_running(), departed=False).select_related(None)
    own = own.filter(Q(user=user) | Q(user=user.owner_id or user.pk))
    games = [seat.game for seat in own.select_related("game").order_by()]
    if any(game.clock_initial is not None and game.paused_at is None for game in games):
        detail = _("The engine is off while you play against the clock.")
        raise EngineRefused(detail, reason="on_the_clock")
    if _is_in_play(_outline(fen), games):
        detail = _("This position is in a game that is going on, so the engine stays out of it.")
        raise EngineRefused(detail, reason="in_play")


def _running() -> QuerySet[Game]:
    return Game.objects.filter(status=Status.PLAYING).order_by()


def _outline(fen: str) -> str:
    """The pieces and the side to move, so that no change to the FEN’s rest disguises it."""
    return " ".join(fen.split()[:2])


def _is_in_play(outline: str, own_games: list[Game]) -> bool:
    """A game's own players may not try their moves on the engine either."""
    computers = Seat.objects.filter(game=OuterRef("pk"), level__isnull=False)
    between_accounts = _running().filter(~Exists(computers), kind=HostedChess.slug)
    if between_accounts.filter(snapshot__fen__startswith=outline).exists():
        return True
    own = [game for game in own_games if isinstance(game, HostedChess)]
    near = damage.each(own, lambda game: game.pk if outline in _one_move_on(game) else None)
    return between_accounts.filter(pk__in=list(filter(None, near))).exists()


def _one_move_on(game: Game) -> set[str]:
    assert isinstance(game, HostedChess)
    engine, found = game.engine, set()
    for move in engine.legal_moves():
        engine.push(move)
        found.add(_outline(engine.fen()))
        engine.pop()
    return found
