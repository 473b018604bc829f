from typing import Any, NamedTuple

from django.template import Library
from django.utils.translation import gettext as _

from club.base.wording import say

from ..engine.board import PIECE_CLASSES
from ..engine.fen import read_fen
from ..engine.position import EMPTY
from ..engine.squares import NAMES

register = Library()


@register.filter
def ranks(fen: str) -> list[list[str]]:
    """A FEN's rows, each square a piece's letter or empty."""
    return [[letter.strip(EMPTY) for letter in row] for row in read_fen(fen).rows]


@register.filter
def in_words(fen: str) -> str:
    """For a screen reader, which would spell a FEN out letter by letter."""
    placed = sorted(zip(NAMES, read_fen(fen).placement, strict=True))

    def side(letters: str) -> str:
        return ", ".join(
            f"{say(PIECE_CLASSES[letter.upper()].noun)} {square}"
            for letter in letters
            for square, standing in placed
            if standing == letter
        )

    sides = {"white": side("KQRBNP"), "black": side("kqrbnp")}
    return _("White: %(white)s. Black: %(black)s.") % sides


class Square(NamedTuple):
    piece: str
    is_last: bool


@register.filter
def squares(state: dict[str, Any], seat: int | None) -> list[list[Square]]:
    """The same for a game's state as a seat sees it, with its last move's two squares marked."""
    move = state["last_move"] or ""
    ends = move[:2], move[2:4]
    rows = [
        [Square(piece, file + rank in ends) for file, piece in zip("abcdefgh", row, strict=True)]
        for rank, row in zip("87654321", ranks(state["fen"]), strict=True)
    ]
    return [row[::-1] for row in rows[::-1]] if seat else rows
