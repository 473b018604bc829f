"""The ideas that a solution may hold. Each is judged from the boards alone, with no engine."""

from ..engine.board import Board
from ..engine.component import Piece
from ..engine.move import Move
from . import geometry as g
from .solutions import Ply, Solution


def fork(solution: Solution) -> bool:
    """One piece safely threatens two, and the solution goes on to collect."""
    return any(forks(ply.after, ply.mover) for ply in solution.own[:-1])


def forks(board: Board, piece: Piece) -> bool:
    if piece.letter == "K" or g.is_in_danger(board, piece):
        return False
    threatened = [
        other
        for other in g.targets(board, piece)
        if other.letter != "P" and _would_win(board, piece, other)
    ]
    return len(threatened) > 1


def _would_win(board: Board, piece: Piece, other: Piece) -> bool:
    is_free = g.is_loose(board, other) and not g.attacks(board, other, piece.square)
    return is_free or g.worth(other) > g.worth(piece)


def pin(solution: Solution) -> bool:
    """A piece that shields its king cannot take what it would like to, or cannot run away."""
    return any(
        _cannot_take(ply.after, pinned, line) or _cannot_run(ply.after, pinned, pinner, line)
        for ply in solution.own
        for pinned, pinner, line in g.pins(ply.after, solution.side ^ 1)
    )


def _cannot_take(board: Board, pinned: Piece, line: set[int]) -> bool:
    return any(
        g.worth(other) > g.worth(pinned) or g.is_loose(board, other)
        for other in g.targets(board, pinned)
        if other.square not in line
    )


def _cannot_run(board: Board, pinned: Piece, pinner: Piece, line: set[int]) -> bool:
    ways_out: list[Move] = []
    pinned.add_moves(board, ways_out)
    return _would_win(board, pinner, pinned) and any(way.target not in line for way in ways_out)


def skewer(solution: Solution) -> bool:
    """A greater piece steps off a line, and what stood behind it is taken."""
    for _, reply, capture in solution.follow_ups():
        behind = capture.victim
        if behind is None or capture.mates or reply.move.target == capture.move.target:
            continue
        stepped_aside = reply.move.source in _path(capture)
        is_greater = g.worth(reply.mover) > g.worth(behind)
        if stepped_aside and is_greater and g.is_in_danger(capture.before, behind):
            return True
    return False


def discovered_attack(solution: Solution) -> bool:
    """One piece moves out of another's way, which then checks or captures along that line.

    A double check is a theme of its own.
    """
    for ply in solution.own:
        if (checkers := _checkers(ply)) and ply.move.target not in checkers and not ply.move.rook:
            return True
    return any(
        capture.victim is not None
        and opening.move.source in _path(capture)
        and opening.move.target not in (capture.move.source, capture.move.target)
        and reply.move.target != capture.move.target
        and not opening.move.rook
        for opening, reply, capture in solution.follow_ups()
    )


def double_check(solution: Solution) -> bool:
    return any(len(_checkers(ply)) > 1 for ply in solution.own)


def hanging_piece(solution: Solution) -> bool:
    """The first move takes an undefended piece, other than in an even trade, and keeps it."""
    first, lead_in = solution.first, solution.lead_in
    taken = first.victim
    if taken is None or taken.letter == "P" or not g.is_loose(first.before, taken):
        return False
    if (
        lead_in
        and lead_in.move.target == taken.square
        and g.worth(lead_in.victim) >= g.worth(taken)
    ):
        return False
    won = g.lead(first.after, solution.side)
    return all(g.lead(ply.after, solution.side) >= won for ply in solution.own[1:2])


def back_rank_mate(solution: Solution) -> bool:
    """Mate along the king's first rank, where its own men are all that keep it in."""
    board, side = solution.last.after, solution.side
    row, file = divmod(g.king_of(board, side ^ 1).square, 8)
    if not solution.last.mates or row != (0, 7)[side]:
        return False
    ahead = [8 * (1, 6)[side] + near for near in (file - 1, file, file + 1) if 0 <= near < 8]
    is_walled_in = all(
        (wall := board.squares[square])
        and wall.side != side
        and not board.is_attacked(square, side)
        for square in ahead
    )
    return is_walled_in and any(square // 8 == row for square in _checkers(solution.last))


def smothered_mate(solution: Solution) -> bool:
    board = solution.last.after
    king = g.king_of(board, solution.side ^ 1)
    around = [board.squares[square] for square in range(64) if g.attacks(board, king, square)]
    is_buried = all(piece and piece.side == king.side for piece in around)
    return solution.last.mates and solution.last.mover.letter == "N" and is_buried


def sacrifice(solution: Solution) -> bool:
    """The solver is still two pawns or more out of pocket after a later move."""
    start = g.lead(solution.first.before, solution.side)
    if any(reply.move.promotion for reply in solution.replies):
        return False
    return any(g.lead(ply.after, solution.side) <= start - 2 for ply in solution.own[1:])


def promotion(solution: Solution) -> bool:
    return any(ply.move.promotion for ply in solution.own)


def endgame(solution: Solution) -> bool:
    pieces = solution.first.before.squares
    return sum(piece.letter not in "KP" for piece in pieces if piece) <= 6


def _path(ply: Ply) -> tuple[int, ...]:
    return g.between(ply.mover, ply.move.source, ply.move.target)


def _checkers(ply: Ply) -> set[int]:
    king = g.king_of(ply.after, ply.after.side)
    return {piece.square for piece in g.attackers(ply.after, king.side ^ 1, king.square)}
