from dataclasses import dataclass

from .color import WHITE

EMPTY = "_"


@dataclass(frozen=True, slots=True)
class Position:
    """A position as plain data: what FEN and the board text are read into and written from."""

    # 64 FEN letters (upper case is White) or EMPTY, in reading order.
    placement: str
    side: int = WHITE
    # The rights claimed. A board keeps those whose king and rook stand at home.
    castling: str = "KQkq"
    en_passant: int | None = None
    halfmove_clock: int = 0
    fullmove_number: int = 1
    # Its FEN gave castling rights that only Chess960 has.
    is_chess960: bool = False

    @property
    def rows(self) -> list[str]:
        return [self.placement[start : start + 8] for start in range(0, 64, 8)]


OPENING = Position("rnbqkbnr" + "p" * 8 + EMPTY * 32 + "P" * 8 + "RNBQKBNR")
