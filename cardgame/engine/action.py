"""Actions as text: `7H`, `8C:H`, `draw` and `pass`."""

from .card import SUIT_NAMES, Card

DRAW, PASS = "draw", "pass"


class IllegalActionError(ValueError):
    """An action that cannot be read or taken. The message tells of no hidden card."""


def read_action(text: str) -> str:
    """The standard spelling of an action, whether or not it is legal now."""
    word = text.strip().lower()
    if word in (DRAW, PASS):
        return word
    code, colon, suit = word.upper().partition(":")
    try:
        card = Card.parse(code)
    except ValueError:
        raise IllegalActionError(
            f"{text[:20]!r} is not an action. Write a card like 7H or 8C:H, or draw, or pass."
        ) from None
    if card.is_eight and suit not in SUIT_NAMES:
        raise IllegalActionError(f"An eight names a suit, S, H, D or C: write it like {card}:H.")
    if colon and not card.is_eight:
        raise IllegalActionError(f"Only an eight names a suit: write {card}.")
    return f"{card}{colon}{suit}"
