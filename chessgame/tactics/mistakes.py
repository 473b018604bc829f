"""The puzzles in a player's mistakes, and the other answers to a puzzle that a person made."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine import StandardChessGame
from .finding import WINNING, Standard, mating_moves, only_defence, only_win
from .geometry import worth
from .judges import BuiltInJudge, EngineJudge, Judge
from .solutions import Tactic

MISSED, UNDEFENDED, ALLOWED = "missed", "undefended", "allowed"
ENGINE = EngineJudge(300_000), Standard(gap=260, share=0.35, prefers_mate=2)
# It is trusted only with short lines that win by a wide margin.
BUILT_IN = BuiltInJudge(20_000), Standard(longest=2, gap=270, share=0.3, prefers_mate=2)
# A move that scores within this of the intended one is as good.
AS_GOOD = 60


class Slip(NamedTuple):
    """A move of a game, with the position before it, and the move and position before that."""

    fen: str
    move: str
    earlier_fen: str = ""
    earlier_move: str = ""


def puzzle_in(slip: Slip, use_uci: bool) -> tuple[str, Tactic] | None:
    """The win that it missed, else the only defence, else the win that it allowed."""
    judge, standard = ENGINE if use_uci else BUILT_IN
    owed = _taken(slip.earlier_fen, slip.earlier_move) if slip.earlier_move else 0
    kind, better = MISSED, only_win(slip.fen, judge, standard, owed)
    if better is None and use_uci:
        kind, better = UNDEFENDED, only_defence(slip.fen, judge)
    if better and better[0] != slip.move:
        if slip.earlier_move:
            return kind, Tactic(slip.earlier_fen, (slip.earlier_move, *better))
        return kind, Tactic(slip.fen, tuple(better), has_lead_in=False)
    game = StandardChessGame.from_fen(slip.fen)
    game.push(slip.move)
    if better or game.outcome():
        return None
    punishment = only_win(game.fen(), judge, standard, _taken(slip.fen, slip.move))
    return (ALLOWED, Tactic(slip.fen, (slip.move, *punishment))) if punishment else None


def second_solutions(fen: str, line: Sequence[str], use_uci: bool) -> list[list[str]]:
    """Each is the start of the line, and then another move that would do as well there."""
    game, found = StandardChessGame.from_fen(fen), []
    for ply, move in enumerate(line):
        if ply % 2 == 0 and move not in mating_moves(game):
            rivals = _rivals(game, move, (ENGINE if use_uci else BUILT_IN)[0])
            found += [[*line[:ply], rival] for rival in rivals]
        game.push(move)
    return found


def _rivals(game: StandardChessGame, move: str, judge: Judge) -> list[str]:
    lines = judge(game.fen(), 3)
    intended = next((line for line in lines if line.moves[0] == move), lines[-1])
    if intended.mate and intended.mate > 0:
        good = [line for line in lines if 0 < (line.mate or 0) <= intended.mate]
    else:
        least = min(intended.score - AS_GOOD, max(WINNING, intended.score // 2))
        good = [line for line in lines if line.score >= least]
    return [line.moves[0] for line in good if line.moves[0] != move]


def _taken(fen: str, move: str) -> int:
    game = StandardChessGame.from_fen(fen)
    return worth(game.board.squares[game.parse(move).victim])
