"""Perft in Parlour's engine against python-chess: `python -m benchmarks.perft`.

Both sides make and unmake every move above the last ply, and count the last ply's legal moves
without making them. Rounds alternate between the two, and each side's least CPU time counts.
"""

import time
from collections.abc import Callable
from functools import partial

import chess

from chessgame.engine import StandardChessGame
from chessgame.engine.perft import perft

ROUNDS = 5
# The test positions of the Chess Programming Wiki's "Perft Results".
POSITIONS = {
    "opening": (chess.STARTING_FEN, 4),
    "kiwipete": ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3),
    "endgame": ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5),
    "promotions": ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4),
    "middlegame": ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3),
}


def reference_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    count = 0
    for move in board.legal_moves:
        board.push(move)
        count += reference_perft(board, depth - 1)
        board.pop()
    return count


def timed(count: Callable[[], int]) -> tuple[float, int]:
    started = time.process_time()
    nodes = count()
    return time.process_time() - started, nodes


def main() -> None:
    print(f"{'position':<12}{'nodes':>9}{'Parlour':>10}{'python-chess':>14}{'ratio':>7}")
    for name, (fen, depth) in POSITIONS.items():
        ours = partial(perft, StandardChessGame.from_fen(fen).board, depth)
        theirs = partial(reference_perft, chess.Board(fen), depth)
        rounds = [(timed(ours), timed(theirs)) for _ in range(ROUNDS)]
        (our_time, nodes), (their_time, their_nodes) = map(min, zip(*rounds, strict=True))
        if nodes != their_nodes:
            raise SystemExit(f"{name}: {nodes} nodes, but python-chess counts {their_nodes}")
        ratio = their_time / our_time
        print(f"{name:<12}{nodes:>9}{our_time:>9.3f}s{their_time:>13.3f}s{ratio:>7.2f}")


if __name__ == "__main__":
    main()
