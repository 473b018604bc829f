"""What pawns and kings are worth together, beyond their squares."""

from ..engine.board import Board
from ..engine.color import BLACK, WHITE

# By rank, from a side's own first.
PASSED = (0, 2 + 8j, 2 + 12j, 8 + 26j, 22 + 48j, 42 + 80j, 60 + 100j, 0)
ISOLATED = -10 - 12j
DOUBLED = -8 - 16j
SUPPORTED = 7 + 5j
# For each file at the king: no own pawn on it, or one that has left home by this many ranks.
NO_SHELTER = -24
SHELTER = (0, 0, -7, -16, -20, -20, -20, -20)
# For each step by which the enemy king is further from a passed pawn than its own, times its rank.
ESCORT = 2.5j


def distance(one: int, other: int) -> int:
    """In king's moves."""
    return max(abs(one // 8 - other // 8), abs(one % 8 - other % 8))


def structure(board: Board) -> tuple[complex, list[bool]]:
    """The worth for White, and whether White and Black have pawns."""
    # For each side and file, with an empty file beyond each edge: the rows of its pawns.
    rows: list[list[list[int]]] = [[[] for _ in range(10)] for _ in (WHITE, BLACK)]
    kings = [0, 0]
    for army in board.armies:
        for piece in army:
            if piece.letter == "P":
                rows[piece.side][piece.square % 8 + 1].append(piece.square // 8)
            elif piece.letter == "K":
                kings[piece.side] = piece.square
    worth = _side(WHITE, rows, kings, board.promotes) - _side(BLACK, rows, kings, board.promotes)
    return worth, [any(files) for files in rows]


def _side(side: int, rows: list[list[list[int]]], kings: list[int], promotes: bool) -> complex:
    own, theirs, back = rows[side], rows[side ^ 1], 1 if side == WHITE else -1
    worth = 0j
    for file in range(1, 9):
        for row in own[file]:
            beside = own[file - 1] + own[file + 1]
            if not beside:
                worth += ISOLATED
            elif row + back in beside or row in beside:
                worth += SUPPORTED
            if len(own[file]) > 1:
                worth += DOUBLED / 2
            for enemy in theirs[file - 1] + theirs[file] + theirs[file + 1]:
                if (row - enemy) * back > 0:
                    break
            else:
                rank, ahead = (7 - row, row)[side], (row - back) * 8 + file - 1
                escort = distance(kings[side ^ 1], ahead) - distance(kings[side], ahead)
                worth += (PASSED[rank] + ESCORT * escort * max(rank - 2, 0)) * promotes
    middle = min(max(kings[side] % 8 + 1, 2), 7)
    for pawns in own[middle - 1 : middle + 2]:
        worth += SHELTER[7 - max(pawns) if side == WHITE else min(pawns)] if pawns else NO_SHELTER
    return worth
