import re

from .chess960 import claims_chess960
from .position import EMPTY, Position
from .squares import NAMES, SQUARES
from .words import gettext_lazy as _
from .words import ngettext_lazy

# How a FEN is wrapped when it is copied from a PGN file or from source code.
WRAPPED = re.compile(r"""(?:\[?FEN:?\s+)?["'`“]?(.*?)["'`”]?\]?""", re.IGNORECASE)
COUNT = re.compile(r"[0-9]{1,6}")
DASHES = str.maketrans("–—", "--", "\ufeff")
# Shredder-FEN names the rooks' files.
WINGS = str.maketrans("HAha", "KQkq")
# Where EPD's operations begin, as in `bm Nf3;` or `;D1 20`.
OPERATIONS = re.compile(r" ?;| [A-Za-z]\w+(?= [^;]*;|;)")
PLACEMENT = re.compile(r"(?:/[1-8KQRBNPkqrbnp]{1,8}){7}")
GAPS = {ord(str(width)): EMPTY * width for width in range(1, 9)}


def read_fen(text: str) -> Position:
    """Everything after the side to move may be left out. An EPD line is read too."""
    fields = _fields(text)
    if not fields:
        raise ValueError(_("The FEN is empty."))
    placement = _read_placement(fields[0])
    if len(fields) < 2 or fields[1].lower() not in ("w", "b"):
        raise ValueError(
            _("After the pieces, a FEN needs a space and w or b for the side to move.")
        )
    if len(fields) > 6:
        raise ValueError(
            ngettext_lazy(
                "A FEN has at most six parts, and this one has %(count)s.",
                "A FEN has at most six parts, and this one has %(count)s.",
                len(fields),
            )
        )
    castling, en_passant, clock, number = fields[2:] + ["KQkq", "-", "0", "1"][len(fields) - 2 :]
    if not re.fullmatch(r"-|[KQA-Hkqa-h]{1,4}", castling):
        raise ValueError(
            _("Castling rights are some of KQkq, or -, not %(text)s.", text=repr(castling[:20]))
        )
    if not re.fullmatch(r"-|[a-h][36]", en_passant):
        raise ValueError(
            _(
                "The en passant square is on rank 3 or 6, or -, not %(text)s.",
                text=repr(en_passant[:20]),
            )
        )
    if not COUNT.fullmatch(clock):
        raise ValueError(
            _(
                "The halfmove clock must be a whole number below a million, not %(text)s.",
                text=repr(clock[:20]),
            )
        )
    if not COUNT.fullmatch(number):
        raise ValueError(
            _(
                "The move number must be a whole number below a million, not %(text)s.",
                text=repr(number[:20]),
            )
        )
    rights = castling.strip("-").translate(WINGS)
    return Position(
        placement,
        side="wb".index(fields[1].lower()),
        castling=rights,
        en_passant=SQUARES.get(en_passant),
        halfmove_clock=int(clock),
        fullmove_number=max(1, int(number)),
        is_chess960=len(fields) > 2 and claims_chess960(placement, rights),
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


def _fields(text: str) -> list[str]:
    unwrapped = WRAPPED.fullmatch(" ".join(text.translate(DASHES).split()))
    line = unwrapped[1] if unwrapped else ""
    if " " not in line and re.search(r"_[wb](_|$)", line):
        # As in a web address.
        line = line.replace("_", " ")
    if ";" not in line:
        return line.split()
    if len(PLACEMENT.findall(line)) > 1:
        raise ValueError(_("This is more than one position. Give one line of the file."))
    # The fields that EPD shares with FEN may look like an operation's name.
    head = " ".join(line.partition(";")[0].split()[:4])
    rest = line.removeprefix(head)
    start = OPERATIONS.search(rest)
    fields = (head + rest[: start.start() if start else None]).split()
    counts = dict(re.findall(r"(?:^|;) ?(hmvc|fmvn) ([^ ;]+)", re.sub(r'"[^"]*"', "", rest)))
    if len(fields) == 4:
        fields += [counts.get("hmvc", "0"), counts.get("fmvn", "1")]
    return fields


def _read_placement(field: str) -> str:
    rows = field.removesuffix("/").split("/")
    if len(rows) != 8:
        raise ValueError(
            ngettext_lazy(
                "A FEN has 8 ranks divided by /, and this one has %(count)s.",
                "A FEN has 8 ranks divided by /, and this one has %(count)s.",
                len(rows),
            )
        )
    placement = ""
    for rank, row in zip(range(8, 0, -1), rows, strict=True):
        if stray := re.search(r"[^1-8KQRBNPkqrbnp]", row):
            raise ValueError(
                _(
                    "On rank %(rank)s, %(text)s is neither a piece nor 1 to 8.",
                    rank=rank,
                    text=repr(stray[0]),
                )
            )
        squares = row.translate(GAPS)
        if len(squares) != 8:
            raise ValueError(
                ngettext_lazy(
                    "Rank %(rank)s has %(count)s square instead of 8.",
                    "Rank %(rank)s has %(count)s squares instead of 8.",
                    len(squares),
                    rank=rank,
                )
            )
        placement += squares
    return placement
