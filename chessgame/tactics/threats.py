"""A quick guess at the moves that win something, to say where an engine should look."""

from collections.abc import Iterator

from ..engine.board import Board
from ..engine.move import Move
from . import geometry as g
from .motifs import forks

# In pawns.
WORTH_A_LOOK = 2
MOST_REPLIES = 3


def promising_moves(board: Board) -> Iterator[Move]:
    """Checks that lead to mate or to material, forks, and threats to a pinned piece."""
    for move in board.legal_moves():
        taken = g.worth(board.squares[move.victim])
        board.push(move)
        is_good = _check_pays(board, taken, 1) if board.in_check() else _threatens(board, move)
        board.pop()
        if is_good:
            yield move


def best_capture(board: Board, side: int) -> int:
    """What that side could win at once, in pawns."""
    most = 0
    for piece in board.armies[side ^ 1]:
        if piece.letter != "K" and g.worth(piece) > most and board.is_attacked(piece.square, side):
            cheapest = min(map(g.worth, g.attackers(board, side, piece.square)))
            most = max(most, g.worth(piece) - (0 if g.is_loose(board, piece) else cheapest))
    return most


def _check_pays(board: Board, gain: int, more_checks: int) -> bool:
    """Whatever the reply."""
    replies = board.legal_moves()
    if len(replies) > (2 * MOST_REPLIES if more_checks else MOST_REPLIES):
        return False
    for reply in replies:
        left = gain - g.worth(board.squares[reply.victim])
        board.push(reply)
        pays = left + best_capture(board, board.side) >= WORTH_A_LOOK or (
            more_checks and len(replies) <= MOST_REPLIES and _has_check(board, left, more_checks)
        )
        board.pop()
        if not pays:
            return False
    return True


def _has_check(board: Board, gain: int, checks: int) -> bool:
    for move in board.legal_moves():
        taken = g.worth(board.squares[move.victim])
        board.push(move)
        pays = board.in_check() and _check_pays(board, gain + taken, checks - 1)
        board.pop()
        if pays:
            return True
    return False


def _threatens(board: Board, move: Move) -> bool:
    piece = board.squares[move.target]
    assert piece is not None
    threatened = [other for other in g.targets(board, piece) if other.letter != "P"]
    if len(threatened) > 1 and forks(board, piece):
        return True
    greater = [other for other in threatened if g.worth(other) - g.worth(piece) >= WORTH_A_LOOK]
    return bool(greater) and any(pinned in greater for pinned, *_ in g.pins(board, board.side))
