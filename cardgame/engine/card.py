from __future__ import annotations

from dataclasses import dataclass

from .words import pgettext_lazy

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_NAMES = {
    "S": pgettext_lazy("suit", "spades"),
    "H": pgettext_lazy("suit", "hearts"),
    "D": pgettext_lazy("suit", "diamonds"),
    "C": pgettext_lazy("suit", "clubs"),
}
RANK_NAMES = {
    "A": pgettext_lazy("card rank", "ace"),
    "2": pgettext_lazy("card rank", "two"),
    "3": pgettext_lazy("card rank", "three"),
    "4": pgettext_lazy("card rank", "four"),
    "5": pgettext_lazy("card rank", "five"),
    "6": pgettext_lazy("card rank", "six"),
    "7": pgettext_lazy("card rank", "seven"),
    "8": pgettext_lazy("card rank", "eight"),
    "9": pgettext_lazy("card rank", "nine"),
    "T": pgettext_lazy("card rank", "ten"),
    "J": pgettext_lazy("card rank", "jack"),
    "Q": pgettext_lazy("card rank", "queen"),
    "K": pgettext_lazy("card rank", "king"),
}


@dataclass(frozen=True, slots=True)
class Card:
    rank: str
    suit: str

    def __post_init__(self) -> None:
        if self.rank not in RANK_NAMES or self.suit not in SUIT_NAMES:
            raise ValueError(f"A card is a rank of {RANKS} and a suit of {SUITS}, like 7H.")

    def __str__(self) -> str:
        return self.rank + self.suit

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `8C`, `th` or `10h`."""
        code = text.strip().upper().replace("10", "T")
        return cls(code[:-1], code[-1:])

    @property
    def name(self) -> str:
        rank, suit = RANK_NAMES[self.rank], SUIT_NAMES[self.suit]
        return pgettext_lazy("card", "%(rank)s of %(suit)s", rank=rank, suit=suit)

    @property
    def is_eight(self) -> bool:
        return self.rank == "8"

    @property
    def points(self) -> int:
        """What this card counts in a hand left at the end of a deal."""
        return 50 if self.is_eight else min(RANKS.index(self.rank) + 1, 10)
