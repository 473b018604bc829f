"""Each step of the chess opponent that matches its player, against the step below.

    python -m benchmarks.ladder --games 200 --jobs 2
    python -m benchmarks.ladder 5 6

Openings and the longest game are those of `benchmarks.chess_match`. Searches stop by their count of
positions and never by the clock, so every machine gets the same results.
"""

import random
import sys
from argparse import Namespace
from collections import Counter
from functools import partial

from chessgame.computer.ladder import FIRST_STEP, STEPS
from chessgame.computer.levels import choose_move
from chessgame.engine.options import new_game
from club.base.scores import Score

from .chess_match import LONGEST_GAME, opening, result_for
from .matches import parser, play_all

LEAST, MOST = 0.55, 0.75


def play(options: Namespace, step: int, number: int) -> str:
    """The result for the higher step."""
    pair, own_side = divmod(number, 2)
    rng, game = random.Random(f"{options.seed}:{step}:{number}"), new_game({"rules": options.rules})
    for move in opening(options, pair):
        game.play(move)
    while not game.outcome() and len(game.board.history) < LONGEST_GAME:
        level = STEPS[FIRST_STEP + step - 1 - (game.board.side != own_side)]
        game.play(str(choose_move(game.board, level, None, rng)))
    return result_for(own_side, game.outcome())


def main() -> None:
    options, every = parser(__doc__, games=200), range(2, len(STEPS) + 1)
    options.add_argument(
        "steps", nargs="*", type=int, default=every, help="the higher of each pair"
    )
    options.set_defaults(rules="standard")
    chosen, missed = options.parse_args(), []
    for step in chosen.steps:
        tally = Counter(play_all(partial(play, chosen, step), chosen.games, chosen.jobs))
        score = Score(tally["won"], tally["drawn"], tally["lost"])
        print(f"{step} against {step - 1}: {score}", flush=True)
        if not LEAST <= score.points / score.games <= MOST:
            missed.append(step)
    if missed:
        sys.exit(f"Outside {LEAST:.0%} to {MOST:.0%}: {', '.join(map(str, missed))}")


if __name__ == "__main__":
    main()
