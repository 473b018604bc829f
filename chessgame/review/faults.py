"""What went wrong with a move, where the board or a forced mate leaves no doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from ..computer import Json
from ..computer.lines import MATE_SCORE
from ..engine.board_game import BoardGame
from ..tactics.geometry import WORTH

# Longer mates are no lesson, and an engine's count of them is seldom exact.
LONGEST_MATE = 5
CODES = (
    *("stalemate", "missed_mate", "allowed_mate"),
    *("hung_piece", "lost_trade", "missed_capture"),
)


class Fault(NamedTuple):
    code: str
    # The upper-case letter of the piece at stake, or how many moves the mate takes.
    piece: str | None = None
    moves: int | None = None


class Outlook(NamedTuple):
    """A reviewer's verdict on a position, as the player who erred sees it."""

    score: int
    mate: int | None
    line: Sequence[str]


def outlook(verdict: Json, seat: int) -> Outlook:
    """Release 0.1 kept only the best move."""
    sign, mate = 1 - 2 * seat, verdict.get("mate")
    line = verdict.get("line") or filter(None, [verdict.get("best")])
    return Outlook(sign * verdict["score"], mate and sign * mate, tuple(line))


def mate_fault(before: Outlook, after: Outlook) -> Fault | None:
    if before.mate and 0 < before.mate <= LONGEST_MATE and after.score < MATE_SCORE:
        return Fault("missed_mate", moves=before.mate)
    if after.mate and 0 < -after.mate <= LONGEST_MATE and before.score > -MATE_SCORE:
        return Fault("allowed_mate", moves=-after.mate)
    return None


def board_fault(game: BoardGame, move: str, before: Outlook, after: Outlook) -> Fault | None:
    """The game stands before the move. A loss is named only if the reviewer's lines bear it out."""
    played = game.copy()
    played.push(move)
    if not played.legal_moves() and not played.is_check():
        return Fault("stalemate")
    better, worse = _gains(game, before.line), _gains(game, [move, *after.line])
    cost, taken = better[0] - worse[0], WORTH.get(_victim(game, move), 0)
    if after.line and (lost := _victim(played, after.line[0])):
        price = _price(played, after.line[0])
        loss = WORTH[lost] - taken - price
        if loss > 0 and min(cost, -max(worse)) >= max(1, loss - 1):
            return Fault("lost_trade" if price or taken else "hung_piece", lost)
    if before.line and (offered := _victim(game, before.line[0])) and not taken:
        is_kept = min(cost, *better) >= max(1, WORTH[offered] - 1)
        if is_kept and not _price(game, before.line[0]):
            return Fault("missed_capture", offered)
    return None


def _victim(game: BoardGame, move: str) -> str:
    return (game.piece_at(game.parse(move).victim) or "").upper()


def _price(game: BoardGame, capture: str) -> int:
    """The worth of the capturing piece, if it can be taken back."""
    move, then = game.parse(capture), game.copy()
    then.push(move)
    is_defended = any(reply.target == move.target for reply in then.legal_moves())
    has_won = not then.board.has_king(then.board.side)
    return WORTH[(game.piece_at(move.source) or "P").upper()] * (is_defended and not has_won)


def _gains(game: BoardGame, line: Sequence[str]) -> list[int]:
    """What the side to move has won at each lull of a line, or else at its end.

    A piece that comes back later, as in a gambit, was not lost.
    """
    game, gain, at_lulls = game.copy(), 0, []
    for ply, move in enumerate(line):
        worth, was_check = WORTH.get(_victim(game, move), 0), game.is_check()
        game.push(move)
        if ply > 1 and not (worth or was_check or game.is_check()):
            at_lulls.append(gain)
        worth += WORTH[move[4].upper()] - 1 if move[4:] else 0
        gain += -worth if ply % 2 else worth
    return at_lulls or [gain]
