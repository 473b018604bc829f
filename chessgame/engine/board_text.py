"""The assignment's format: eight rows, upper case for Black, then `w` or `b`."""

from collections.abc import Iterable

from .position import EMPTY, Position
from .words import gettext_lazy as _
from .words import ngettext_lazy

LETTERS = "KQRBNPkqrbnp" + EMPTY


def read_board_text(lines: Iterable[str]) -> Position:
    """Spaces and blank lines are passed over. Errors count lines as they were given."""
    if isinstance(lines, str):
        lines = lines.splitlines()
    squeezed = ("".join(line.replace("\ufeff", "").split()) for line in lines)
    filled = [(number, text) for number, text in enumerate(squeezed, 1) if text]
    for number, row in filled[:8]:
        _check_row(number, row)
    if len(filled) < 9:
        number = filled[-1][0] + 1 if filled else 1
        raise ValueError(
            _("The board stops before line %(line)s: give eight rows, then w or b.", line=number)
        )
    number, turn = filled[8]
    if turn.lower() not in ("w", "b"):
        raise ValueError(
            _(
                "On line %(line)s, write w or b for the side to move, not %(text)s.",
                line=number,
                text=repr(turn[:20]),
            )
        )
    if len(filled) > 9:
        raise ValueError(
            _(
                "The board ends on line %(line)s, but line %(later)s has more text.",
                line=number,
                later=filled[9][0],
            )
        )
    placement = "".join(row for _, row in filled[:8]).swapcase()
    return Position(placement, side="wb".index(turn.lower()))


def write_graph(position: Position) -> str:
    return "\n".join(position.rows).swapcase()


def _check_row(number: int, row: str) -> None:
    if row.lower() == "w" or row == "b":
        raise ValueError(
            _("The side to move is on line %(line)s, before the eighth row.", line=number)
        )
    for letter in row:
        if letter not in LETTERS:
            raise ValueError(
                _(
                    "On line %(line)s, %(text)s is no piece: use K Q R B N P for Black, "
                    "lower case for White, and _ for an empty square.",
                    line=number,
                    text=repr(letter),
                )
            )
    if len(row) != 8:
        raise ValueError(
            ngettext_lazy(
                "The row on line %(line)s has %(count)s square instead of 8.",
                "The row on line %(line)s has %(count)s squares instead of 8.",
                len(row),
                line=number,
            )
        )
