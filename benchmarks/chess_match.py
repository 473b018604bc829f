"""A chess level against another, or against a UCI engine at equal time a move.

    python -m benchmarks.chess_match 3 2
    python -m benchmarks.chess_match 5 path/to/sunfish-uci --seconds 0.1

Each opening is a line of the repertoire and two random steps of edge pawns, played once with each
colour. Games run to their end by the engine's rules, or are drawn at 300 plies.
"""

import random
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial

import chess
import chess.engine

from chessgame.computer import ChessComputer, uci
from chessgame.computer.levels import LEVELS
from chessgame.computer.openings import LINES
from chessgame.engine import ChessColor
from chessgame.engine.color import COLORS
from chessgame.engine.options import new_game
from chessgame.engine.outcome import Outcome
from club.base.scores import Score

from .matches import parser, play_all

LONGEST_GAME = 300
Player = Callable[[list[str]], str]


@contextmanager
def player(name: str, options: Namespace, rng: random.Random) -> Iterator[Player]:
    def built_in(moves: list[str]) -> str:
        view = {"options": {"rules": options.rules}, "ticking": False}
        share = options.seconds / LEVELS[5].limits.seconds if options.seconds else 1
        history = [{"action": move} for move in moves]
        return ChessComputer().choose(int(name), view, history, rng.getrandbits(64), share)

    def outside(moves: list[str]) -> str:
        board = chess.Board()
        for move in moves:
            board.push_uci(move)
        return str(engine.play(board, chess.engine.Limit(time=options.seconds or 1)).move)

    if name.isdigit():
        yield built_in
        uci.close()
    else:
        with chess.engine.SimpleEngine.popen_uci(name) as engine:
            yield outside


def opening(options: Namespace, pair: int) -> list[str]:
    rng, game = random.Random(f"{options.seed}:{pair}"), new_game({"rules": options.rules})
    line = LINES[(options.seed + 11 * pair) % len(LINES)] if options.rules == "standard" else ""
    moves = [str(game.play(san)) for san in line.split()]
    for _ in range(2):
        # One step of a pawn on the edge changes the game, and spoils nothing.
        steps = [m for m in game.legal_moves() if str(m) in ("a2a3", "h2h3", "a7a6", "h7h6")]
        moves.append(str(game.play(rng.choice(steps or game.legal_moves()))))
    return moves


def play(options: Namespace, number: int) -> tuple[str, list[list[float]]]:
    """The first player's result, and each player's seconds for each move."""
    pair, own_side = divmod(number, 2)
    rng, game = random.Random(f"{options.seed}:game:{number}"), new_game({"rules": options.rules})
    moves = [str(game.play(move)) for move in opening(options, pair)]
    times: list[list[float]] = [[], []]
    with ExitStack() as stack:
        players = [stack.enter_context(player(name, options, rng)) for name in options.players]
        while not (outcome := game.outcome()) and len(moves) < LONGEST_GAME:
            mover, started = int(game.board.side != own_side), time.monotonic()
            moves.append(str(game.play(players[mover](moves))))
            times[mover].append(time.monotonic() - started)
    return result_for(own_side, outcome), times


def result_for(side: int, outcome: Outcome | None) -> str:
    if outcome is None or outcome.winner is ChessColor.NONE:
        return "drawn"
    return "won" if outcome.winner is COLORS[side] else "lost"


def main() -> None:
    options = parser(__doc__, games=100)
    options.add_argument("players", nargs=2, help="a level, or the path of a UCI engine")
    options.add_argument("--seconds", type=float, help="a move, in place of the level's own")
    options.add_argument("--rules", choices=["standard", "classroom"], default="standard")
    chosen = options.parse_args()
    results = list(play_all(partial(play, chosen), chosen.games, chosen.jobs))
    tally = Counter(result for result, _ in results)
    print(" against ".join(chosen.players), Score(tally["won"], tally["drawn"], tally["lost"]))
    for index, name in enumerate(chosen.players):
        times = [seconds for _, each in results for seconds in each[index]]
        print(f"{name}: {sum(times) / len(times):.3f} s a move")


if __name__ == "__main__":
    main()
