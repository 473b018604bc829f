from .board import Board


def perft(board: Board, depth: int) -> int:
    """The number of move sequences of this length: the usual check of a move generator."""
    moves = board.legal_moves()
    if depth <= 1:
        return len(moves) if depth == 1 else 1
    count = 0
    for move in moves:
        board.push(move)
        count += perft(board, depth - 1)
        board.pop()
    return count
