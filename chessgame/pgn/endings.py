"""What cannot be played, but costs a game only its end."""

import re

from ..engine.words import gettext_lazy as _

NULL_MOVES = ("--", "Z0", "0000", "@@@@")
KING_TO_CENTRE = re.compile(r"K([a-h][1-8])?[-x:]?[de][45]")


def cut_short(rest: list[str], has_result: bool) -> str | None:
    """The warning, if the game should be kept up to the first of these moves, which is illegal."""
    if rest[0] in NULL_MOVES:
        return _("a null move cannot be played, so the game is kept only up to here.")
    # An arbiter tells an electronic board the result by standing the kings in the centre.
    if has_result and len(rest) <= 2 and all(map(KING_TO_CENTRE.fullmatch, rest)):
        return _(
            "this looks like a king put in the centre of an electronic board, "
            "so the game is kept only up to here."
        )
    return None
