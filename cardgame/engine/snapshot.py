"""A deal as JSON data."""

from collections.abc import Iterable, Mapping
from typing import Any

from .card import Card
from .deal import Deal
from .deck import CARDS, Deck
from .house_rules import HouseRules
from .player import Player

SNAPSHOT_FORMAT = 1
PLAIN_FIELDS = ("suit", "turn", "direction", "penalty", "draws", "passes", "turns")


def write_deal(deal: Deal) -> dict[str, Any]:
    return {
        "hands": [_write(player.hand) for player in deal.players],
        "seated": list(deal.seated),
        "draw_pile": _write(deal.draw_pile),
        "discards": _write(deal.discards),
        **{name: getattr(deal, name) for name in PLAIN_FIELDS},
    }


def read_deal(data: Mapping[str, Any], rules: HouseRules) -> Deal:
    return Deal(
        rules,
        players=[Player(_read(hand)) for hand in data["hands"]],
        seated=list(data["seated"]),
        draw_pile=Deck(_read(data["draw_pile"])),
        discards=_read(data["discards"]),
        **{name: data[name] for name in PLAIN_FIELDS},
    )


def _write(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _read(text: str) -> list[Card]:
    return [CARDS[code] for code in text.split()]
