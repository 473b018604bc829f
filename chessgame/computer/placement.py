"""What each piece is worth on each square, in hundredths of a pawn.

A worth is a complex number, only because that is a pair that Python adds quickly: the real part
holds in the middlegame, and the imaginary part in the endgame.
"""

from ..engine.squares import NAMES

MATERIAL = {
    "P": 85 + 105j,
    "N": 330 + 305j,
    "B": 345 + 320j,
    "R": 470 + 540j,
    "Q": 1000 + 990j,
    "K": 0j,
}

# A bonus for the rank, from a side's own first, plus one for the file, from the edge to the middle.
# fmt: off
RANKS = {
    "P": (0, -6 + 0j, -2 + 0j, 0 + 3j, 6 + 10j, 20 + 28j, 55 + 55j, 0),
    "N": (-22 - 20j, -8 - 8j, 4 + 2j, 12 + 10j, 22 + 12j, 26 + 5j, 8 - 8j, -45 - 22j),
    "B": (-14 - 8j, 4 - 3j, 8 + 3j, 9 + 6j, 9 + 7j, 10 + 4j, -4 - 1j, -18 - 6j),
    "R": (-3 - 3j, -14 - 4j, -12 - 3j, -8 + 2j, 0 + 4j, 10 + 5j, 26 + 12j, 18 + 8j),
    "Q": (-2 - 25j, 2 - 16j, 0 + 0j, -2 + 12j, -2 + 18j, 6 + 16j, 2 + 16j, 6 + 10j),
    "K": (0 - 34j, -16 - 10j, -42 + 2j, -60 + 12j, -70 + 20j, -70 + 22j, -70 + 10j, -70 - 16j),
}
FILES = {
    "P": (-10 + 4j, -2 + 2j, 0 - 2j, 4 - 4j),
    "N": (-26 - 22j, -6 - 6j, 6 + 5j, 10 + 10j),
    "B": (-8 - 8j, 3 - 2j, 2 + 2j, 3 + 6j),
    "R": (-6 - 1j, -3 + 0j, 4 + 1j, 10 + 0j),
    "Q": (-6 - 12j, -2 - 2j, 1 + 5j, 2 + 9j),
    "K": (14 - 26j, 30 - 4j, 0 + 7j, -14 + 11j),
}
# fmt: on
# Squares that rank and file do not explain, as White sees them.
SPECIAL = {
    "P": {
        "d4": 20,
        "e4": 20,
        "d5": 16,
        "e5": 16,
        "c4": 8,
        "d2": -12,
        "e2": -12,
        "f2": 14,
        "g2": 14,
    },
    "B": {"b2": 8, "g2": 10},
    "K": {"c1": 12},
}


def _worth(letter: str, name: str) -> complex:
    file, rank = "abcdefgh".index(name[0]), int(name[1]) - 1
    bonus = RANKS[letter][rank] + FILES[letter][min(file, 7 - file)]
    return MATERIAL[letter] + bonus + SPECIAL.get(letter, {}).get(name, 0)


# WORTH[symbol][square], for White: Black's pieces count against. `square ^ 56` mirrors the board.
WORTH = {letter: [_worth(letter, name) for name in NAMES] for letter in MATERIAL}
WORTH |= {
    letter.lower(): [-WORTH[letter][square ^ 56] for square in range(64)] for letter in MATERIAL
}
