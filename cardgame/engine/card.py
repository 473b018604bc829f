from __future__ import annotations

from dataclasses import dataclass

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANK_NAMES = dict(
    zip(
        RANKS,
        [
            "ace",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "jack",
            "queen",
            "king",
        ],
        strict=True,
    )
)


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
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def is_eight(self) -> bool:
        return self.rank == "8"

    @property
    def points(self) -> int:
        """What this card counts in a hand left at the end of a deal."""
        return 50 if self.is_eight else min(RANKS.index(self.rank) + 1, 10)
