import random

from ..engine.board import Board
from ..engine.move import Move
from ..engine.squares import POINTS

MATE = 100_000
VALUES = {"P": 100, "N": 310, "B": 330, "R": 500, "Q": 900, "K": 20_000}
# Pieces do more in the middle of the board.
CENTRALITY = [int(14 - 4 * max(abs(p.x - 3.5), abs(p.y - 3.5))) for p in POINTS]


def evaluate(board: Board) -> int:
    """In hundredths of a pawn, for the side to move."""
    own, theirs = (
        sum(VALUES[p.letter] + CENTRALITY[p.square] * (p.letter != "K") for p in board.armies[side])
        for side in (board.side, board.side ^ 1)
    )
    return own - theirs


def best_move(board: Board, depth: int, rng: random.Random) -> tuple[Move, int]:
    moves = board.legal_moves()
    rng.shuffle(moves)
    best, alpha = moves[0], -2 * MATE
    for move in _captures_first(board, moves):
        board.push(move)
        score = -_search(board, depth - 1, -2 * MATE, -alpha)
        board.pop()
        if score > alpha:
            best, alpha = move, score
    return best, alpha


def _search(board: Board, depth: int, alpha: int, beta: int) -> int:
    """Alpha-beta. Past its depth it follows captures only, so that no trade is cut in half."""
    moves = board.legal_moves()
    if not board.has_king(board.side) or (not moves and board.in_check()):
        return -MATE - depth
    if not moves or board.occurrences() > 1:
        return 0
    if depth <= 0:
        alpha = max(alpha, evaluate(board))
        moves = [move for move in moves if board.squares[move.victim] and depth > -4]
    for move in _captures_first(board, moves):
        if alpha >= beta:
            break
        board.push(move)
        alpha = max(alpha, -_search(board, depth - 1, -beta, -alpha))
        board.pop()
    return alpha


def _captures_first(board: Board, moves: list[Move]) -> list[Move]:
    def prize(move: Move) -> int:
        victim = board.squares[move.victim]
        return VALUES[victim.letter] if victim else 0

    return sorted(moves, key=prize, reverse=True)
