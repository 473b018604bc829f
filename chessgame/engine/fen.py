import re

from .position import EMPTY, Position
from .squares import NAMES, SQUARES

# How a FEN is wrapped when it is copied from a PGN file or from source code.
WRAPPED = re.compile(r"""(?:\[?FEN:?\s+)?["'`“]?(.*?)["'`”]?\]?""", re.IGNORECASE)
DASHES = str.maketrans("–—", "--", "\ufeff")


def read_fen(text: str) -> Position:
    """Everything after the side to move may be left out."""
    unwrapped = WRAPPED.fullmatch(" ".join(text.translate(DASHES).split()))
    fields = unwrapped[1].split() if unwrapped else []
    if not fields:
        raise ValueError("The FEN is empty.")
    placement = _read_placement(fields[0])
    if len(fields) < 2 or fields[1].lower() not in ("w", "b"):
        raise ValueError("After the pieces, a FEN needs a space and w or b for the side to move.")
    if len(fields) > 6:
        raise ValueError(f"A FEN has at most six parts, and this one has {len(fields)}.")
    castling, en_passant, clock, number = fields[2:] + ["KQkq", "-", "0", "1"][len(fields) - 2 :]
    if not re.fullmatch(r"-|[KQkq]{1,4}", castling):
        raise ValueError(f"Castling rights are some of KQkq, or -, not {castling[:20]!r}.")
    if not re.fullmatch(r"-|[a-h][36]", en_passant):
        raise ValueError(f"The en passant square is on rank 3 or 6, or -, not {en_passant[:20]!r}.")
    return Position(
        placement,
        side="wb".index(fields[1].lower()),
        castling=castling.strip("-"),
        en_passant=SQUARES.get(en_passant),
        halfmove_clock=_read_count(clock, "halfmove clock"),
        fullmove_number=max(1, _read_count(number, "move number")),
    )


def write_fen(position: Position) -> str:
    placement = "/".join(position.rows)
    for gap in range(8, 0, -1):
        placement = placement.replace(EMPTY * gap, str(gap))
    en_passant = "-" if position.en_passant is None else NAMES[position.en_passant]
    return (
        f"{placement} {'wb'[position.side]} {position.castling or '-'} {en_passant} "
        f"{position.halfmove_clock} {position.fullmove_number}"
    )


def _read_placement(field: str) -> str:
    rows = field.removesuffix("/").split("/")
    if len(rows) != 8:
        raise ValueError(f"A FEN has 8 ranks divided by /, and this one has {len(rows)}.")
    placement = ""
    for rank, row in zip(range(8, 0, -1), rows, strict=True):
        if stray := re.search(r"[^1-8KQRBNPkqrbnp]", row):
            raise ValueError(f"On rank {rank}, {stray[0]!r} is neither a piece nor 1 to 8.")
        squares = "".join([EMPTY * int(item) if item.isdigit() else item for item in row])
        if len(squares) != 8:
            raise ValueError(f"Rank {rank} has {len(squares)} squares instead of 8.")
        placement += squares
    return placement


def _read_count(field: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", field):
        raise ValueError(f"The {name} must be a whole number below a million, not {field[:20]!r}.")
    return int(field)
