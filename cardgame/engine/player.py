from collections.abc import Iterable

from .card import SUITS, Card


class Player:
    """A hand, kept in the order it was dealt and drawn, and the assignment's way to play it."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self.hand = list(cards)

    def __len__(self) -> int:
        return len(self.hand)

    @property
    def points(self) -> int:
        return sum(card.points for card in self.hand)

    def add(self, card: Card) -> None:
        self.hand.append(card)

    def remove(self, card: Card) -> None:
        self.hand.remove(card)

    def play(self, top: Card) -> Card | None:
        """Remove and return a card of the top card's suit or rank, else an eight, else None."""
        return self._take(
            card
            for card in self.hand
            if card.suit == top.suit or card.rank == top.rank or card.is_eight
        )

    def play_suit(self, suit: str) -> Card | None:
        """Remove and return a card of this suit, its eight last of all, or None."""
        return self._take(card for card in self.hand if card.suit == suit)

    def name_suit(self) -> str:
        """One of the hand's longest suits."""
        return max(SUITS, key=[card.suit for card in self.hand].count)

    def _take(self, candidates: Iterable[Card]) -> Card | None:
        card = min(candidates, key=lambda card: card.is_eight, default=None)
        if card is not None:
            self.remove(card)
        return card
