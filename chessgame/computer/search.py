"""Alpha-beta search on the engine's own board and move generator."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ..engine.board import Board
from ..engine.move import Move
from .evaluation import PHASES, VALUES, Evaluator, Ledger, enter, open_ledger
from .ordering import Ordering, sort_captures

MATE = 100_000
# Scores beyond this are mates; the nearer the mate, the further beyond.
DECIDED = MATE - 1000
ASPIRATION = 40
# What a quiet move is unlikely to gain, for each ply of depth that is left.
MARGIN = 95


@dataclass(frozen=True)
class Limits:
    seconds: float
    depth: int = 40
    nodes: int = 10**9
    # Without quiescence a search stops in the middle of a trade, as a beginner does.
    quiescence: bool = True


class Verdict(NamedTuple):
    move: Move
    score: int
    depth: int


class Known(NamedTuple):
    """An entry of the transposition table: the score lies between `lower` and `upper`."""

    depth: int
    lower: int
    upper: int
    move: Move | None


class OutOfTime(Exception):
    pass


class Search:
    def __init__(self, board: Board, limits: Limits) -> None:
        self.board, self.limits = board, limits
        self.evaluate = Evaluator(board).evaluate
        self.ordering = Ordering(board)
        self.table: dict[int, Known] = {}
        self.nodes = 0

    def run(self, bias: Mapping[Move, int] | None = None) -> Verdict:
        """Search a ply deeper each time, up to a limit. `bias` adds to a first move's score."""
        started, played = time.monotonic(), len(self.board.history)
        self.deadline = started + self.limits.seconds
        moves = list(self.ordering.moves(None, 0, middlegame=True))
        self.verdict = Verdict(moves[0], 0, 0)
        try:
            for depth in range(1, self.limits.depth + 1):
                self._deepen(moves, depth, bias or {})
                # A deeper pass that gets past its first move is useful even if it is cut short.
                late = time.monotonic() > started + 0.75 * self.limits.seconds
                if late or abs(self.verdict.score) > MATE - depth:
                    break
        except OutOfTime:
            while len(self.board.history) > played:
                self.board.pop()
        return self.verdict

    def _deepen(self, moves: list[Move], depth: int, bias: Mapping[Move, int]) -> None:
        """Expect a score near the last one, and search again if that was wrong."""
        guess = self.verdict.score
        window = (guess - ASPIRATION, guess + ASPIRATION) if depth > 3 else (-MATE, MATE)
        if not window[0] < self._root(moves, depth, *window, bias) < window[1]:
            self._root(moves, depth, -2 * MATE, 2 * MATE, bias)

    def _root(
        self, moves: list[Move], depth: int, alpha: int, beta: int, bias: Mapping[Move, int]
    ) -> int:
        ledger = open_ledger(self.board)
        for index, move in enumerate(list(moves)):
            lean = bias.get(move, 0)
            reduction = int(depth > 2 and index > 3 and not self.board.squares[move.victim])
            score = lean + self._try(
                move, ledger, depth, alpha - lean, beta - lean, 0, index, reduction
            )
            if score > alpha:
                alpha, self.verdict = score, Verdict(move, score, depth)
                moves.insert(0, moves.pop(moves.index(move)))
                if alpha >= beta:
                    break
        return alpha

    def _try(
        self,
        move: Move,
        ledger: Ledger,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        index: int,
        reduction: int,
    ) -> int:
        """A move's score. Any but the first is asked cheaply whether it beats the best so far."""
        board = self.board
        victim = board.squares[move.victim]
        if victim is not None and victim.letter == "K":
            return MATE - ply
        ledger = enter(ledger, board, move)
        board.push(move)
        checked = board.in_check()
        # A check narrows the replies, so looking one ply further is cheap.
        depth -= not (checked and ply < 16)
        ply += 1
        score = alpha + 1
        if reduction and not checked:
            score = -self._search(ledger, depth - reduction, -alpha - 1, -alpha, ply, False)
        if score > alpha and index and beta > alpha + 1:
            score = -self._search(ledger, depth, -alpha - 1, -alpha, ply, checked)
        if score > alpha:
            score = -self._search(ledger, depth, -beta, -alpha, ply, checked)
        board.pop()
        return score

    def _search(
        self, ledger: Ledger, depth: int, alpha: int, beta: int, ply: int, checked: bool
    ) -> int:
        board, clock = self.board, self.board.halfmove_clock
        # Whoever could repeat a position once could do it again, so once is scored as the draw.
        if clock > 3 and board.key in board.history[-clock:]:
            return 0
        if clock >= 100:
            return -MATE + ply if checked and not board.legal_moves() else 0
        if depth <= 0:
            return self._quiesce(ledger, alpha, beta, ply)
        self._count_node()

        known = self.table.get(board.key)
        if known is not None and known.depth >= depth:
            if known.lower >= beta or known.lower == known.upper:
                return known.lower
            if known.upper <= alpha:
                return known.upper
        first = known and known.move
        # Off the main line, and out of check, it is safe enough to guess.
        guessing = beta == alpha + 1 and not checked and abs(beta) < DECIDED
        standing = self.evaluate(ledger) if guessing else 0
        if (
            guessing
            and standing >= beta
            and self._is_safely_ahead(ledger, depth, beta, ply, standing)
        ):
            return beta
        hopeless = guessing and depth <= 3 and standing + MARGIN * depth <= alpha
        if first is None and depth > 3:
            depth -= 1

        best, floor, index = -2 * MATE, alpha, -1
        for index, move in enumerate(self.ordering.moves(first, ply, ledger[1] > 8)):
            quiet = board.squares[move.victim] is None and not move.promotion
            late = quiet and index > 1 and not checked
            if (
                late
                and guessing
                and (hopeless or index > 4 + 2 * depth * depth)
                and best > -DECIDED
            ):
                break
            reduction = (
                (1 + (index > 7 and depth > 3) + (guessing and depth > 5))
                if late and depth > 2
                else 0
            )
            score = self._try(move, ledger, depth, alpha, beta, ply, index, reduction)
            best = max(best, score)
            if score > alpha:
                alpha, first = score, move
                if alpha >= beta:
                    if quiet:
                        self.ordering.reward(move, depth, ply)
                    break
        if index < 0:
            return -MATE + ply if checked else 0
        # A mate's score depends on the path to it, so only its move is remembered.
        lower, upper = best if best > floor else -2 * MATE, best if best < beta else 2 * MATE
        self.table[board.key] = Known(depth if abs(best) < DECIDED else -1, lower, upper, first)
        return best

    def _is_safely_ahead(
        self, ledger: Ledger, depth: int, beta: int, ply: int, standing: int
    ) -> bool:
        """Far ahead near the horizon, or still ahead after letting the opponent move twice."""
        board = self.board
        # With only pawns to move, having to move may be the very trouble.
        if ledger[1] < 10 and not any(PHASES[piece.letter] for piece in board.armies[board.side]):
            return False
        if depth <= 4 and standing - MARGIN * depth >= beta:
            return True
        if depth < 2:
            return False
        played = len(board.history)
        with board.passing():
            try:
                return (
                    -self._search(ledger, depth - 3 - depth // 5, -beta, 1 - beta, ply + 1, False)
                    >= beta
                )
            finally:
                while len(board.history) > played:
                    board.pop()

    def _quiesce(self, ledger: Ledger, alpha: int, beta: int, ply: int) -> int:
        """Follow the captures to their end, so that no trade is judged half way."""
        self._count_node()
        board, squares = self.board, self.board.squares
        best = standing = self.evaluate(ledger)
        if best >= beta or not self.limits.quiescence:
            return best
        moves = board.legal_moves()
        if not moves:
            return -MATE + ply if board.in_check() else 0
        alpha = max(alpha, best)
        captures = [move for move in moves if squares[move.victim] or move.promotion]
        for prize, move in sort_captures(board, captures)[0] if captures else ():
            if prize >= VALUES["K"]:
                return MATE - ply
            if standing + prize + 120 <= alpha:
                return max(best, standing + prize + 120)
            after = enter(ledger, board, move)
            board.push(move)
            score = -self._quiesce(after, -beta, -alpha, ply + 1)
            board.pop()
            if score > best:
                best, alpha = score, max(alpha, score)
                if score >= beta:
                    break
        return best

    def _count_node(self) -> None:
        self.nodes += 1
        # The first pass always finishes, so that there is a move to play.
        may_stop = self.nodes % 64 == 0 and self.verdict.depth
        if may_stop and (self.nodes > self.limits.nodes or time.monotonic() > self.deadline):
            raise OutOfTime
