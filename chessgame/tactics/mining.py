"""Finding puzzles in a game between our own computers. It is a function of the game's seed."""

import random
from collections import Counter
from collections.abc import Iterator

from ..computer.levels import LEVELS, choose_move
from ..engine import StandardChessGame
from ..engine.board import Board
from ..engine.move import Move
from .finding import Standard, only_win
from .geometry import lead, worth
from .judges import EngineJudge
from .solutions import Tactic
from .threats import WORTH_A_LOOK, best_capture, promising_moves

# A look at every promising position, and the last word on the puzzles that are wanted.
LOOK, CONFIRM = EngineJudge(6_000), EngineJudge(400_000)
STANDARDS = {LOOK: Standard(runner_up=130, gap=230), CONFIRM: Standard(runner_up=100, gap=300)}
PLAYER = LEVELS[3]
OPENING, LONGEST_GAME = 10, 120
# Of the side that slips, in pawns. If it were behind, every answer would win.
LEADS = range(12)
# Most slips simply give a piece away, and few of those are needed.
SHARE_OF_GIFTS = 0.002
# A threat may stand for many moves. It gives one puzzle, and is given up after so many looks.
LOOKS_AT_A_THREAT = 4


def mine(seed: str) -> Iterator[Tactic]:
    """In each position of the game, every move is tried as a slip that might have been made."""
    rng, game, looks = random.Random(seed), StandardChessGame(), Counter[Move]()
    board = game.board
    for ply in range(LONGEST_GAME):
        if game.outcome():
            return
        is_ripe = ply >= OPENING and lead(board, board.side) in LEADS
        slips = board.legal_moves() if is_ripe else []
        for slip in rng.sample(slips, len(slips)):
            threats = [
                each for each in _allowed(board, slip, rng) if looks[each] < LOOKS_AT_A_THREAT
            ]
            looks.update(threats)
            if threats and (tactic := tactic_after(game.fen(), slip.uci, LOOK)):
                looks.update(dict.fromkeys(threats, LOOKS_AT_A_THREAT))
                yield tactic
        game.push(choose_move(board, PLAYER, None, rng))


def tactic_after(before: str, slip: str, judge: EngineJudge = CONFIRM) -> Tactic | None:
    game = StandardChessGame.from_fen(before)
    move = game.parse(slip)
    owed = worth(game.board.squares[move.victim])
    game.push(move)
    moves = only_win(game.fen(), judge, STANDARDS[judge], owed)
    return Tactic(before, (slip, *moves)) if moves else None


def _allowed(board: Board, slip: Move, rng: random.Random) -> list[Move]:
    """The opponent's promising answers. For a piece that is given away, the slip stands for it."""
    board.push(slip)
    if best_capture(board, board.side) >= WORTH_A_LOOK:
        found = [slip] * (rng.random() < SHARE_OF_GIFTS)
    else:
        found = list(promising_moves(board))
    board.pop()
    return found
