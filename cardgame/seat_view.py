"""What a seat may know of the engine's game. Every field is named here, and nowhere else."""

from collections.abc import Iterable, Sequence
from typing import Any

from club.base.plays import Played

from .engine import Card, CrazyEights, DealResult, Step

Json = dict[str, Any]


def state_for(
    game: CrazyEights, seat: int | None, *, dealt: bool = True, over: bool = False
) -> Json:
    deal = game.deal
    hands = [player.hand if dealt else [] for player in deal.players]
    return {
        "hand": None if seat is None else _codes(hands[seat]),
        "hand_sizes": list(map(len, hands)),
        "top": str(deal.top) if dealt else None,
        "suit": deal.suit if dealt else None,
        "draw_pile": len(deal.draw_pile) if dealt else 52,
        "discard_pile": len(deal.discards) if dealt else 0,
        "direction": deal.direction,
        "penalty": deal.penalty,
        "draws": deal.draws,
        "scores": game.scores,
        "score_sheet": list(map(_score_line, game.score_sheet)),
        "commitment": game.commitment,
        "seed": game.seed if over else None,
        "hands": [_codes(hand) for hand in hands] if over else None,
    }


def facing(game: CrazyEights) -> Json:
    """What the next action is an answer to. The history keeps it, for those who count cards."""
    return {"top": str(game.deal.top), "suit": game.deal.suit, "penalty": game.deal.penalty}


def public_detail(step: Step) -> Json:
    detail: Json = {"count": len(step.drawn)} if step.drawn else {}
    if step.reshuffled:
        detail["reshuffled"] = True
    if step.skipped is not None:
        detail["skipped"] = step.skipped
    if step.reversed:
        detail["reversed"] = True
    if step.deal_result:
        detail["deal_result"] = _score_line(step.deal_result)
        # Their deal is over, and the next is shuffled afresh, so they tell nothing of it.
        detail["hands_left"] = [shown_hand(hand) for hand in step.hands_left]
    return detail


def played(step: Step, faced: Json) -> Played:
    secret = {"cards": _codes(step.drawn)} if step.drawn else {}
    return Played(step.action, faced | public_detail(step), secret, step.ends_turn)


def replay(game: CrazyEights, move: Json) -> Step:
    """One of the API's `moves`."""
    if move["type"] == "departure":
        return game.leave(move["seat"], move["action"])
    return game.bring_back(move["seat"]) if move["type"] == "return" else game.play(move["action"])


def shown_hand(cards: Sequence[Card]) -> Json:
    return {"cards": _codes(cards), "points": sum(card.points for card in cards)}


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.rank + card.suit for card in cards]


def _score_line(result: DealResult) -> Json:
    return {"winners": list(result.winners), "reason": result.reason, "points": list(result.points)}
