"""Whether a position has one clear answer, and what it is."""

from dataclasses import dataclass

from ..computer.lines import Line
from ..engine import StandardChessGame
from ..engine.board_game import BoardGame
from .geometry import lead
from .judges import Judge

# Scores are in hundredths of a pawn, and gains in pawns.
WINNING, CRUSHING, LEAST_GAIN = 250, 1000, 2
# A defence must end no worse than the first, and every other move worse than the second.
HOLDING, LOSING = -80, -350


@dataclass(frozen=True)
class Standard:
    """How sure a puzzle has to be."""

    longest: int = 4
    # The most that the next best move may score, and how far it must lie behind the best.
    runner_up: int = 120
    gap: int = 300
    # Or the share of the best move's score that it may have: a free queen is a clear answer even
    # for someone who is two pawns up.
    share: float = 0
    # A mate in so many moves is the one answer, even where slower moves would win too.
    prefers_mate: int = 0


def only_win(fen: str, judge: Judge, standard: Standard, owed: int = 0) -> list[str] | None:
    """The solver's moves and their replies, up to mate or to the capture that cashes in.

    `owed` is what the opponent has just taken, as taking back is no puzzle.
    """
    game, moves = StandardChessGame.from_fen(fen), list[str]()
    side, start = game.board.side, lead(game.board, game.board.side) + owed
    if len(game.legal_moves()) < 2:
        return None
    mate: int | None = None
    for left in range(standard.longest, 0, -1):
        best = _only_move(game, judge, standard, mate)
        if best is None or (best.mate or 0) > left:
            return None
        move, mate = game.parse(best.moves[0]), best.mate and best.mate - 1
        cashes_in = bool(game.piece_at(move.victim) or move.promotion)
        game.push(move)
        moves.append(move.uci)
        if outcome := game.outcome():
            return moves if outcome.reason == "checkmate" else None
        reply = judge(game.fen(), 1)[0]
        game.push(reply.moves[0])
        if -reply.score < WINNING or game.outcome():
            return None
        if cashes_in and not (mate or reply.mate) and lead(game.board, side) - start >= LEAST_GAIN:
            return moves
        moves.append(reply.moves[0])
    return None


def only_defence(fen: str, judge: Judge) -> list[str] | None:
    """The one move that does not lose, unless it merely takes something."""
    game = StandardChessGame.from_fen(fen)
    if len(game.legal_moves()) < 3:
        return None
    best, *others = judge(fen, 2)
    if game.piece_at(game.parse(best.moves[0]).victim) or not others:
        return None
    return best.moves[:1] if best.score >= HOLDING and others[0].score <= LOSING else None


def mating_moves(game: BoardGame) -> list[str]:
    found = []
    for move in game.legal_moves():
        game.board.push(move)
        if game.board.in_check() and not game.board.has_legal_move():
            found.append(move.uci)
        game.board.pop()
    return found


def _only_move(game: BoardGame, judge: Judge, standard: Standard, due: int | None) -> Line | None:
    """`due` is in how many moves the line so far has promised mate. Any mate in one counts."""
    mates = mating_moves(game)
    if mates and standard.prefers_mate:
        return Line(0, 1, mates[:1])
    lines = judge(game.fen(), max(1, len(mates)) + 1)
    best, others = lines[0], [line for line in lines[1:] if line.moves[0] not in mates]
    if best.score < WINNING or (due and best.mate != due):
        return None
    if not others:
        return best if len(lines) == len(game.legal_moves()) else None
    if best.mate and best.mate <= standard.prefers_mate:
        return None if others[0].mate == best.mate else best
    most = max(standard.runner_up, standard.share * min(best.score, CRUSHING))
    return best if others[0].score <= min(most, best.score - standard.gap) else None
