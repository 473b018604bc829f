"""Who may have the engine's help, and with what."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden
from club.games import damage, switches
from club.games.models import Game, Seat, Status

from ..models import ENGINE_SWITCH, HostedChess
from ..studies.models import Asking
from ..studies.selectors import live_lessons


class EngineRefused(Forbidden):
    """`reason` says which rule it was."""


def require_switched_on(user: User) -> None:
    if ENGINE_SWITCH in switches.off_for(user.owner or user):
        detail = _("Your teacher has switched the engine off for this lesson.")
        raise EngineRefused(detail, reason="switched_off")


def require_fair(user: User, fen: str) -> None:
    require_switched_on(user)
    if user.may_be_pupil or user.owner_id:
        asked = live_lessons().filter(asking=Asking.OPEN)
        if asked.filter(school_class__pupils=user.owner_id or user.pk).exists():
            detail = _("The engine is off while your teacher asks the class.")
            raise EngineRefused(detail, reason="asked")
    own = Seat.objects.filter(game__in=_running(), departed=False).select_related(None)
    own = own.filter(Q(user=user) | Q(user=user.owner_id or user.pk))
    games = [seat.game for seat in own.select_related("game").order_by()]
    if any(game.clock_initial is not None and game.paused_at is None for game in games):
        detail = _("The engine is off while you play against the clock.")
        raise EngineRefused(detail, reason="on_the_clock")
    if _is_in_play(_outline(fen), games):
        raise kept_out()


def in_play(fens: Collection[str]) -> set[str]:
    """Those of these positions that stand in a running game between accounts."""
    standing = _between_accounts().values_list("snapshot__fen", flat=True) if fens else ()
    outlines = {_outline(fen) for fen in standing if isinstance(fen, str)}
    return {fen for fen in fens if _outline(fen) in outlines}


def kept_out() -> EngineRefused:
    detail = _("This position is in a game that is going on, so the engine stays out of it.")
    return EngineRefused(detail, reason="in_play")


def _between_accounts() -> QuerySet[Game]:
    computers = Seat.objects.filter(game=OuterRef("pk"), level__isnull=False)
    return _running().filter(~Exists(computers), kind=HostedChess.slug)


def _running() -> QuerySet[Game]:
    return Game.objects.filter(status=Status.PLAYING).order_by()


def _outline(fen: str) -> str:
    """The pieces and the side to move, so that no change to the FEN’s rest disguises it."""
    return " ".join(fen.split()[:2])


def _is_in_play(outline: str, own_games: list[Game]) -> bool:
    """A game's own players may not try their moves on the engine either."""
    between_accounts = _between_accounts()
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
