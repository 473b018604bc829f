"""How people mistype a move that they can see on the board."""

import re

from .board import PIECE_CLASSES

FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN", "♙♟")


def loosely(text: str) -> str:
    """Without case, punctuation, a move number, or any sign of a capture."""
    plain = re.sub(r"^\d+\.+", "", text.translate(FIGURINES)).lower()
    return re.sub(r"\b(to|takes)\b|[x\W]", "", plain).replace("0", "o")


def loose_spellings(san: str, uci: str, letter: str) -> set[str]:
    """What `loosely` makes of the texts that may mean this move of the piece with this letter."""
    source, target = uci[:2], uci[2:4]
    names = [letter, PIECE_CLASSES[letter].noun]
    spellings = {san, uci}
    if san.startswith("O"):
        spellings |= {"castle", "castles"}
    elif letter == "N":
        names += ["K", "Kn", "Kt"]
    elif letter == "P" and "x" in san:
        # d5 and exd, for exd5.
        spellings |= {target, source[0] + target[0]}
    for name in names:
        spellings |= {name + origin + target for origin in ("", source[0], source[1], source)}
    return set(map(loosely, spellings))
