from typing import Any

from django.template import Library
from django.utils.translation import pgettext_lazy

from club.base.phrases import and_list
from club.base.wording import say
from club.games.models import Game
from club.games.playable import Json

from ..engine import Card
from ..engine.card import SUIT_NAMES

CORNERS = {
    "A": pgettext_lazy("corner of an ace", "A"),
    "T": "10",
    "J": pgettext_lazy("corner of a jack", "J"),
    "Q": pgettext_lazy("corner of a queen", "Q"),
    "K": pgettext_lazy("corner of a king", "K"),
}

register = Library()


@register.inclusion_tag("cardgame/card.html")
def card(code: str | Card) -> dict[str, Any]:
    parsed = Card.parse(str(code))
    return {
        "card": parsed,
        "name": say(parsed.name),
        "corner": CORNERS.get(parsed.rank, parsed.rank),
    }


@register.filter
def suit_name(suit: str) -> str:
    return say(SUIT_NAMES[suit])


@register.filter
def winners_of(game: Game, result: Json) -> str:
    return and_list(str(game.seating[seat]) for seat in result["winners"])


@register.filter
def prize(result: Json) -> int:
    """What each winner of a deal collected."""
    points: list[int] = result["points"]
    return max(points)


@register.filter
def at(items: list[Any] | None, index: int) -> Any:
    return items[index] if items else None
