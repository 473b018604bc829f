"""Moves with the piece letters of the reader's language. The API's `san`, and PGN, stay English."""

import re

from django.utils.translation import pgettext

ENGLISH = "KQRBN"
MOVE = re.compile(r"\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<=[18]=)[QRBN]", re.ASCII)


def localised(text: str) -> str:
    """A move, or a sentence with moves in it."""
    # Translators: one character each, for king, queen, rook, bishop and knight.
    letters = dict(zip(ENGLISH, pgettext("piece letters", "KQRBN"), strict=True))
    return MOVE.sub(lambda found: letters[found[0]], text)
