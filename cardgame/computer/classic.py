from collections.abc import Mapping
from typing import Any

from ..engine import Card, Player


def choose(view: Mapping[str, Any]) -> str:
    """The assignment's strategy: a matching card, else an eight, else draw."""
    state, legal = view["state"], view["legal_actions"]
    player, top = Player(map(Card.parse, state["hand"])), Card.parse(state["top"])
    if state["penalty"]:
        # A two if there is one: it is listed before `draw`.
        return str(legal[0])
    # After a named suit, `play` can only add the eights.
    card = player.play_suit(state["suit"]) if top.is_eight else None
    card = card or player.play(Card(top.rank, state["suit"]))
    if card is None:
        return "draw" if "draw" in legal else "pass"
    return f"{card}:{player.name_suit()}" if card.is_eight else str(card)
