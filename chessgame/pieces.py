"""Colin M. L. Burnett's artwork, which python-chess carries."""

import chess
import chess.svg


def drawing(side: str, letter: str) -> str:
    return chess.svg.piece(chess.Piece.from_symbol(letter if side == "w" else letter.lower()))


def static_files() -> dict[str, bytes]:
    return {
        f"chessgame/pieces/{side}{letter}.svg": drawing(side, letter).encode()
        for side in "wb"
        for letter in "KQRBNP"
    }
