"""Actions as text: `7H`, `8C:H`, `draw` and `pass`."""

from .card import SUIT_NAMES, Card
from .words import gettext_lazy as _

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
            # Translators: draw and pass are what a program sends, so they stay in English.
            _(
                "%(text)s is not an action. Write a card like 7H or 8C:H, or draw, or pass.",
                text=repr(text[:20]),
            )
        ) from None
    if card.is_eight and suit not in SUIT_NAMES:
        raise IllegalActionError(
            _("An eight names a suit, S, H, D or C: write it like %(card)s:H.", card=str(card))
        )
    if colon and not card.is_eight:
        raise IllegalActionError(_("Only an eight names a suit: write %(card)s.", card=str(card)))
    return f"{card}{colon}{suit}"
