"""What a seat can work out about the cards that it does not see."""

from collections.abc import Mapping, Sequence
from typing import Any

from .masks import BIT, EIGHTS, EVERY_CARD, OF_SUIT, PLAIN, TWOS, followers, mask_of

Json = Mapping[str, Any]


class Beliefs:
    """For each card in another player's hand, the set of cards that it might be.

    It supposes that players draw only when nothing fits, and keep their eights for last. Someone
    who does otherwise misleads it, until a card that it had ruled out makes it start afresh.
    """

    def __init__(self, view: Json, history: Sequence[Json]) -> None:
        state = view["state"]
        ends = [index for index, move in enumerate(history) if "deal_result" in move]
        moves = history[ends[-1] + 1 :] if ends else history
        size = view["options"]["hand_size"]
        self.hands = [[EVERY_CARD] * size for _ in state["hand_sizes"]]
        self.discards = BIT[moves[0]["top"] if moves else state["top"]]
        # What the draw pile may hold: after a reshuffle, only cards that everyone has seen.
        self.stock = EVERY_CARD
        for move in moves:
            self._observe(move)
        self.unseen = EVERY_CARD & ~self.discards & ~mask_of(state["hand"])

    def chance_of_holding(self, seat: int, cards: int) -> float:
        """That a seat holds at least one of these cards, taking its cards as independent."""
        none = 1.0
        for guess in self.hands[seat]:
            possible = guess & self.unseen or self.unseen
            none *= 1 - (possible & cards).bit_count() / possible.bit_count()
        return 1 - none

    def _observe(self, move: Json) -> None:
        hand, action = self.hands[move["seat"]], move["action"]
        fitting = TWOS if move["penalty"] else followers(move["top"], move["suit"])
        if move["type"] == "departure":
            self.stock = EVERY_CARD
            hand.clear()
        elif action in ("draw", "pass", "return"):
            if action == "return":
                hand.clear()
            _rule_out(hand, fitting if move["penalty"] else fitting | EIGHTS)
            if move.get("reshuffled"):
                top = BIT[move["top"]]
                for other in self.hands:
                    _rule_out(other, self.discards)
                self.stock, self.discards = self.discards & ~top, top
            hand += [self.stock & ~self.discards] * move.get("count", 0)
        else:
            card = BIT[action[:2]]
            self.discards |= card
            # The oldest card that could be this one has had the most ruled out.
            could_be = [guess for guess in hand if guess & card]
            if not could_be:
                hand[:] = [EVERY_CARD] * len(hand)
            hand.remove(min(could_be or hand, key=int.bit_count))
            if card & EIGHTS:
                _rule_out(hand, fitting)
                named = OF_SUIT[action[-1]] & PLAIN
                if holders := [index for index, guess in enumerate(hand) if guess & named]:
                    hand[holders[0]] &= named


def _rule_out(hand: list[int], cards: int) -> None:
    hand[:] = [guess & ~cards for guess in hand]
