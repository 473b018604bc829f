from django.template import Library

from ..engine.fen import read_fen
from ..engine.position import EMPTY

register = Library()


@register.filter
def ranks(fen: str) -> list[list[str]]:
    """A FEN's rows, each square a piece's letter or empty."""
    return [[letter.strip(EMPTY) for letter in row] for row in read_fen(fen).rows]
