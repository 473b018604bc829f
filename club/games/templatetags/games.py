from django.template import Library
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from club.accounts import permissions
from club.accounts.models import User
from club.live.presence import is_online

from .. import selectors, wording
from ..models import Game, Seat, Status
from ..registry import game_types

STANDINGS = {
    "imported": pgettext_lazy("a game", "Imported"),
    "your-turn": gettext_lazy("Your turn"),
    "left": pgettext_lazy("a game that goes on", "Left"),
    "draw": pgettext_lazy("a result", "Draw"),
    "won": pgettext_lazy("a result", "Won"),
    "lost": pgettext_lazy("a result", "Lost"),
}

register = Library()
register.simple_tag(game_types)
register.filter(is_online)
register.filter(selectors.offline_host)
register.filter(wording.summary)
register.filter(wording.time_control)


@register.filter
def template(game: Game, name: str) -> str:
    return game.template(name)


@register.filter
def emblem(game: Game) -> str:
    return static(f"{game._meta.app_label}/emblem.svg")


@register.filter
def seen_from(game: Game, own: int | None) -> list[Seat]:
    """The seats from the far side of the table to the near one, which is the first's by default."""
    near = own or 0
    return [*game.seating[near + 1 :], *game.seating[: near + 1]]


@register.filter
def others(game: Game, user: User | None) -> list[Seat]:
    own = game.seat_of(user)
    return [seat for seat in game.seating if seat is not own and not seat.is_open]


@register.filter
def is_matched(game: Game) -> bool:
    return any(seat.level in game.computer.steps for seat in game.seating)


@register.filter
def winners(game: Game) -> list[Seat]:
    return [seat for seat in game.seating if seat.won]


@register.filter
def free_seats(game: Game) -> int:
    return sum(seat.is_open for seat in game.seating)


@register.filter
def has_company(game: Game, user: User) -> bool:
    """Whether there may be anyone to chat with."""
    others = game.seat_of(user) is None or sum(not seat.is_computer for seat in game.seating) > 1
    return others and not game.is_imported


@register.filter
def declined_seats(game: Game) -> list[Seat]:
    unmended = game.is_waiting or game.reason == "expired"
    return [seat for seat in game.seating if seat.declined is not None and unmended]


@register.filter
def hosted_by(game: Game, user: User) -> bool:
    return permissions.may_manage_table(user, game)


@register.simple_tag
def standing(game: Game, subject: User | None, reader: User | None) -> dict[str, str]:
    """How the game stands for someone: a code for the style sheet, and a word or two."""
    code = _standing(game, game.seat_of(subject))
    if code == "your-turn" and subject != reader:
        return {"code": code, "label": _("To move")}
    if code == "left" and subject == reader:
        return {"code": code, "label": _("You left")}
    return {"code": code, "label": str(STANDINGS.get(code) or game.get_status_display())}


def _standing(game: Game, seat: Seat | None) -> str:
    if game.is_imported:
        return "imported"
    if game.is_playing and seat and seat.departed:
        return "left"
    if game.status != Status.FINISHED:
        return "your-turn" if seat and game.waits_for(seat) else game.status
    if not any(each.won for each in game.seating):
        return "draw"
    return game.status if seat is None else "won" if seat.won else "lost"
