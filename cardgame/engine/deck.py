from collections.abc import Iterable, Iterator
from hashlib import sha256

from .card import RANKS, SUITS, Card

CARDS = {rank + suit: Card(rank, suit) for suit in SUITS for rank in RANKS}


def commitment(seed: str) -> str:
    """The digest that is published before the deal, and that binds the server to its seed."""
    return sha256(seed.encode()).hexdigest()


class Deck:
    """The 52 cards, or any pile of them. The first card is the top."""

    def __init__(self, cards: Iterable[Card] | None = None) -> None:
        self._cards = list(CARDS.values() if cards is None else cards)

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def shuffle(self, seed: str, number: int = 0) -> None:
        """Sort by the digest of `seed:number:card`, which anyone with the seed can repeat."""
        self._cards.sort(key=lambda card: sha256(f"{seed}:{number}:{card}".encode()).hexdigest())

    def deal(self) -> Card:
        """Remove and return the top card. IndexError if there is none."""
        if not self._cards:
            raise IndexError("The deck is empty.")
        return self._cards.pop(0)

    def add(self, card: Card) -> None:
        """Put a card at the bottom."""
        self._cards.append(card)
