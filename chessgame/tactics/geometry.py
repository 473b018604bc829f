"""Who attacks and defends what, on a board."""

from collections.abc import Iterator

from ..engine.board import Board
from ..engine.component import Piece

WORTH = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 100}


def worth(piece: Piece | None) -> int:
    return WORTH[piece.letter] if piece else 0


def lead(board: Board, side: int) -> int:
    """In material, counted in pawns."""
    return sum(map(worth, board.armies[side])) - sum(map(worth, board.armies[side ^ 1]))


def in_the_way(board: Board, piece: Piece, square: int) -> list[Piece] | None:
    """What stands between a piece and a square, or None if it does not move that way."""
    between = piece.attacks[piece.square][square]
    if between is None:
        return None
    return [found for passed in between if (found := board.squares[passed])]


def attacks(board: Board, piece: Piece, square: int) -> bool:
    return in_the_way(board, piece, square) == []


def attackers(board: Board, side: int, square: int) -> list[Piece]:
    return [piece for piece in board.armies[side] if attacks(board, piece, square)]


def targets(board: Board, piece: Piece) -> list[Piece]:
    return [other for other in board.armies[piece.side ^ 1] if attacks(board, piece, other.square)]


def is_loose(board: Board, piece: Piece) -> bool:
    """Nothing could take back, not even from behind the piece that takes it."""
    for friend in board.armies[piece.side]:
        blockers = in_the_way(board, friend, piece.square)
        if blockers is None or len(blockers) > 1:
            continue
        if all(_slides_onto(board, other, piece) for other in blockers):
            return False
    return True


def is_in_danger(board: Board, piece: Piece) -> bool:
    """It can be taken for nothing, or by something smaller."""
    enemies = attackers(board, piece.side ^ 1, piece.square)
    return bool(enemies) and (is_loose(board, piece) or min(map(worth, enemies)) < worth(piece))


def pins(board: Board, side: int) -> Iterator[tuple[Piece, Piece, set[int]]]:
    """Each of that side's pieces that shields its king, with its pinner and the line it is on."""
    king = king_of(board, side)
    for enemy in board.armies[side ^ 1]:
        shields = in_the_way(board, enemy, king.square)
        if shields and len(shields) == 1 and shields[0].side == side:
            yield shields[0], enemy, {enemy.square, *between(enemy, enemy.square, king.square)}


def between(piece: Piece, source: int, target: int) -> tuple[int, ...]:
    return piece.attacks[source][target] or ()


def king_of(board: Board, side: int) -> Piece:
    return next(piece for piece in board.armies[side] if piece.letter == "K")


def _slides_onto(board: Board, enemy: Piece, piece: Piece) -> bool:
    is_slider = enemy.side != piece.side and enemy.letter in "BRQ"
    return is_slider and attacks(board, enemy, piece.square)
