"""A game's deals, worked out from nothing but what the gate tells a spectator."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from club.games import damage, gate
from club.games.models import Game
from club.games.playable import Json

from . import seat_view
from .engine import CrazyEights
from .engine.house_rules import house_rules
from .seat_view import public_detail, state_for


@dataclass
class ShownDeal:
    # How it began, which the seed tells: the number of its shuffle, and the state then.
    shuffle: int | None = None
    start: Json | None = None
    # How it ended, if it was played out.
    result: Json | None = None
    hands_left: list[Json] | None = None


def deals_of(game: Game, state: Json) -> list[ShownDeal]:
    """Every deal once the seed is out, and until then those that have ended."""
    if state["top"] is None:
        return []
    moves = gate.moves(game, None)
    if state["seed"] is None:
        return [
            ShownDeal(result=move["deal_result"], hands_left=move.get("hands_left"))
            for move in moves
            if "deal_result" in move
        ]
    with damage.guard(game):
        engine = CrazyEights(len(game.seating), state["seed"], house_rules(game.options))
        return list(_replayed(engine, moves))


def _replayed(engine: CrazyEights, moves: Iterable[Json]) -> Iterator[ShownDeal]:
    deal = _just_dealt(engine)
    for move in moves:
        step = seat_view.replay(engine, move)
        if step.deal_result:
            ending = public_detail(step)
            deal.result, deal.hands_left = ending["deal_result"], ending["hands_left"]
            yield deal
            deal = _just_dealt(engine)
    if not engine.outcome():
        yield deal


def _just_dealt(engine: CrazyEights) -> ShownDeal:
    return ShownDeal(engine.shuffles - 1, state_for(engine, None, over=True))
