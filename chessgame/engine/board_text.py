"""The assignment's format: eight rows, upper case for Black, then `w` or `b`."""

from collections.abc import Iterable

from .position import EMPTY, Position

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
        raise ValueError(f"The board stops before line {number}: give eight rows, then w or b.")
    number, turn = filled[8]
    if turn.lower() not in ("w", "b"):
        raise ValueError(f"On line {number}, write w or b for the side to move, not {turn[:20]!r}.")
    if len(filled) > 9:
        raise ValueError(f"The board ends on line {number}, but line {filled[9][0]} has more text.")
    placement = "".join(row for _, row in filled[:8]).swapcase()
    return Position(placement, side="wb".index(turn.lower()))


def write_graph(position: Position) -> str:
    return "\n".join(position.rows).swapcase()


def _check_row(number: int, row: str) -> None:
    if row.lower() == "w" or row == "b":
        raise ValueError(f"The side to move is on line {number}, before the eighth row.")
    for letter in row:
        if letter not in LETTERS:
            raise ValueError(
                f"On line {number}, {letter!r} is no piece: use K Q R B N P for Black, "
                "lower case for White, and _ for an empty square."
            )
    if len(row) != 8:
        raise ValueError(f"The row on line {number} has {len(row)} squares instead of 8.")
