"""Sets of cards as integers, one bit a card."""

from collections.abc import Iterable

from ..engine import RANKS, SUITS

CODES = [rank + suit for suit in SUITS for rank in RANKS]
BIT = {code: 1 << index for index, code in enumerate(CODES)}
EVERY_CARD = (1 << 52) - 1
OF_SUIT = {suit: sum(BIT[rank + suit] for rank in RANKS) for suit in SUITS}
OF_RANK = {rank: sum(BIT[rank + suit] for suit in SUITS) for rank in RANKS}
EIGHTS, TWOS = OF_RANK["8"], OF_RANK["2"]
PLAIN = EVERY_CARD & ~EIGHTS


def mask_of(codes: Iterable[str]) -> int:
    return sum(BIT[code] for code in codes)


def codes_of(mask: int) -> list[str]:
    return [code for code, bit in BIT.items() if mask & bit]


def followers(top: str, suit: str) -> int:
    """The cards, eights aside, that may follow."""
    return (OF_SUIT[suit] | OF_RANK[top[0]]) & PLAIN
