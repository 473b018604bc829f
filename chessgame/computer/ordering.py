"""Alpha-beta is quick only when the best move is tried early. These are the guesses."""

from collections import defaultdict
from collections.abc import Iterator

from ..engine.board import Board
from ..engine.move import Move
from .evaluation import VALUES
from .placement import WORTH


def sort_captures(board: Board, moves: list[Move]) -> tuple[list[tuple[int, Move]], list[Move]]:
    """The captures and promotions that look good, best first with what each wins; and the rest."""
    squares = board.squares
    good, bad = [], []
    for move in moves:
        piece, victim = squares[move.source], squares[move.victim]
        assert piece is not None
        prize = (VALUES[victim.letter] if victim else 0) + (VALUES["Q"] if move.promotion else 0)
        stake = VALUES[piece.letter]
        gives_more_than_it_takes = stake > prize + 50 and piece.letter != "K"
        if move.promotion not in "Q" or (
            gives_more_than_it_takes and board.is_attacked(move.target, board.side ^ 1)
        ):
            bad.append(move)
        else:
            good.append((prize, move, prize * 32 - stake // 8))
    good.sort(key=_promise, reverse=True)
    return [(prize, move) for prize, move, _ in good], bad


def _promise(capture: tuple[int, Move, int]) -> int:
    return capture[2]


class Ordering:
    """Learns, during one search, which quiet moves tend to refute things."""

    def __init__(self, board: Board) -> None:
        self.board = board
        # The last refutations at each distance from the root, and merit by side, source and target.
        self.killers: defaultdict[int, list[Move]] = defaultdict(list)
        self.merit = [[[0] * 64 for _ in range(64)] for _ in range(2)]

    def moves(self, first: Move | None, ply: int, middlegame: bool) -> Iterator[Move]:
        """Lazily, as the first move or two often make the others unnecessary."""
        board, squares = self.board, self.board.squares
        if first is not None:
            yield first
        moves = [move for move in board.legal_moves() if move is not first]
        captures = [move for move in moves if squares[move.victim] or move.promotion]
        good, bad = sort_captures(board, captures)
        for _, move in good:
            yield move
        quiet = [move for move in moves if not (squares[move.victim] or move.promotion)]
        merit, killers, sign = self.merit[board.side], self.killers[ply], 1 - 2 * board.side

        def promise(move: Move) -> float:
            table = WORTH[squares[move.source].symbol]  # type: ignore[union-attr]
            gain = table[move.target] - table[move.source]
            return merit[move.source][move.target] + sign * (gain.real if middlegame else gain.imag)

        quiet.sort(key=promise, reverse=True)
        ahead = [move for move in quiet for killer in killers if move is killer]
        yield from ahead
        yield from bad
        for move in quiet:
            if not ahead or (move is not ahead[0] and move is not ahead[-1]):
                yield move

    def reward(self, move: Move, depth: int, ply: int) -> None:
        killers = self.killers[ply]
        if not killers or killers[0] is not move:
            self.killers[ply] = [move, *killers[:1]]
        self.merit[self.board.side][move.source][move.target] += 8 * depth * depth
