"""Keys whose exclusive-or identifies a position. Snapshots store them, so they never change."""

from hashlib import sha256


def _keys(name: str, count: int) -> tuple[int, ...]:
    digests = (sha256(f"{name}:{index}".encode()).digest() for index in range(count))
    return tuple(int.from_bytes(digest[:8]) >> 4 for digest in digests)


PIECE_KEYS = {symbol: _keys(symbol, 64) for symbol in "KQRBNPkqrbnp"}
CASTLING_KEYS = _keys("castling", 16)
EN_PASSANT_KEYS = _keys("en passant", 64)
(TURN_KEY,) = _keys("turn", 1)
