"""A small repertoire, so that no two games need start alike."""

import random
from collections import defaultdict
from functools import cache

from ..engine import StandardChessGame
from ..engine.board import Board
from ..engine.move import Move

LINES = """
e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7
e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5
e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6
e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7
e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6
e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4
e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4
e4 e5 Nc3 Nf6 Bc4 Nc6 d3 Bb4
e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6
e4 c5 Nf3 Nc6 d4 cxd4 Nxd4 g6
e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6
e4 c5 c3 Nf6 e5 Nd5 d4 cxd4
e4 c5 Nc3 Nc6 g3 g6 Bg2 Bg7
e4 e6 d4 d5 Nc3 Nf6 Bg5 Be7
e4 e6 d4 d5 e5 c5 c3 Nc6
e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5
e4 c6 d4 d5 e5 Bf5 Nf3 e6
e4 d5 exd5 Qxd5 Nc3 Qa5 d4 Nf6
e4 d6 d4 Nf6 Nc3 g6 Nf3 Bg7
d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7
d4 d5 c4 c6 Nf3 Nf6 Nc3 e6
d4 d5 c4 dxc4 Nf3 Nf6 e3 e6
d4 d5 Bf4 Nf6 e3 c5 c3 Nc6
d4 d5 Nf3 Nf6 e3 e6 Bd3 c5
d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O
d4 Nf6 c4 e6 Nf3 b6 g3 Bb7
d4 Nf6 c4 g6 Nc3 Bg7 e4 d6
d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5
d4 Nf6 Nf3 e6 Bg5 c5 e3 Be7
d4 f5 g3 Nf6 Bg2 e6 Nf3 d5
c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5
c4 c5 Nf3 Nf6 Nc3 Nc6 g3 g6
c4 e6 Nf3 d5 g3 Nf6 Bg2 Be7
Nf3 d5 g3 Nf6 Bg2 c6 O-O Bg4
Nf3 Nf6 c4 g6 g3 Bg7 Bg2 O-O
""".strip().splitlines()


@cache
def _book() -> dict[int, list[Move]]:
    book = defaultdict(list)
    for line in LINES:
        game = StandardChessGame()
        for san in line.split():
            key = game.board.key
            book[key].append(game.play(san))
    return dict(book)


def book_move(board: Board, rng: random.Random) -> Move | None:
    moves = _book().get(board.key)
    return rng.choice(moves) if moves else None
