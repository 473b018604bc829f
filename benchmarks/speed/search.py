"""A student's alpha-beta, written alike on Parlour's engine and on python-chess."""

import time
from collections.abc import Callable
from functools import partial

import chess

from chessgame.engine import ChessColor, StandardChessGame

from ..perft import POSITIONS
from .driving import verdict

DEPTH, ROUNDS, MATE = 3, 3, 1000
VALUES = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 0}
KINDS = [(chess.Piece.from_symbol(letter).piece_type, VALUES[letter]) for letter in "PNBRQ"]
VALUES |= {letter.lower(): -value for letter, value in VALUES.items()}


def ours(game: StandardChessGame, depth: int, alpha: int, beta: int, seen: list[int]) -> int:
    seen[0] += 1
    if depth == 0:
        score = sum(VALUES[letter] for letter in game.pieces().values())
        return score if game.get_current_player() is ChessColor.WHITE else -score
    # Sorted, so that both search the very same tree.
    moves = sorted(game.legal_moves(), key=str)
    if not moves:
        return -MATE if game.is_check() else 0
    for move in moves:
        game.push(move)
        alpha = max(alpha, -ours(game, depth - 1, -beta, -alpha, seen))
        game.pop()
        if alpha >= beta:
            break
    return alpha


def theirs(board: chess.Board, depth: int, alpha: int, beta: int, seen: list[int]) -> int:
    seen[0] += 1
    if depth == 0:
        # Its quickest way: counting the bits of each kind of piece.
        mask = board.pieces_mask
        score = sum(v * (mask(k, True).bit_count() - mask(k, False).bit_count()) for k, v in KINDS)
        return score if board.turn else -score
    moves = sorted(board.legal_moves, key=str)
    if not moves:
        return -MATE if board.is_check() else 0
    for move in moves:
        board.push(move)
        alpha = max(alpha, -theirs(board, depth - 1, -beta, -alpha, seen))
        board.pop()
        if alpha >= beta:
            break
    return alpha


def timed(search: Callable[[int, int, int, list[int]], int]) -> tuple[float, int, int]:
    seen, started = [0], time.process_time()
    score = search(DEPTH, -2 * MATE, 2 * MATE, seen)
    return time.process_time() - started, seen[0], score


async def alpha_beta() -> None:
    ratios = []
    for name, (fen, _depth) in POSITIONS.items():
        searches = partial(ours, StandardChessGame.from_fen(fen)), partial(theirs, chess.Board(fen))
        rounds = [[timed(search) for search in searches] for _ in range(ROUNDS)]
        (our_time, *our_tree), (their_time, *their_tree) = map(min, zip(*rounds, strict=True))
        if our_tree != their_tree:
            raise SystemExit(f"{name}: the searches differ, {our_tree} and {their_tree}")
        our_rate, their_rate = our_tree[0] / our_time, our_tree[0] / their_time
        print(f"  {name}: {our_rate:.0f} positions a second; python-chess {their_rate:.0f}")
        ratios.append(our_time / their_time)
    verdict("CPU of a search, against python-chess's, at worst", max(ratios), 1)
