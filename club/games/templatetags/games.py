from django.template import Library
from django.templatetags.static import static

from club.accounts.models import User

from .. import wording
from ..models import Game, Seat, Status

register = Library()
register.filter(wording.summary)
register.filter(wording.time_control)


@register.filter
def template(game: Game, name: str) -> str:
    return game.template(name)


@register.filter
def emblem(game: Game) -> str:
    return static(f"{game._meta.app_label}/emblem.svg")


@register.filter
def others(game: Game, user: User) -> list[Seat]:
    return [seat for seat in game.seating if seat.user_id != user.pk and not seat.is_open]


@register.filter
def free_seats(game: Game) -> int:
    return sum(seat.is_open for seat in game.seating)


@register.filter
def has_company(game: Game, user: User) -> bool:
    """Whether there may be anyone to chat with."""
    others = game.seat_of(user) is None or sum(not seat.is_computer for seat in game.seating) > 1
    return others and not game.is_imported


@register.filter
def standing(game: Game, user: User) -> str:
    """A word or two on how the game stands for this user."""
    seat = game.seat_of(user)
    if game.is_imported:
        return "Imported"
    if game.status != Status.FINISHED:
        return "Your turn" if seat and seat == game.active_seat else game.get_status_display()
    if not any(each.won for each in game.seating):
        return "Draw"
    return "Finished" if seat is None else "Won" if seat.won else "Lost"
