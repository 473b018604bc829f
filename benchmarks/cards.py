"""One Crazy Eights level against a table of another: `python -m benchmarks.cards 3 1`.

Each deal is played once from every seat. Players get the views and histories that the server gives.
"""

import json
import random
import time
from argparse import Namespace
from dataclasses import asdict
from functools import partial

from cardgame import seat_view
from cardgame.computer import CardComputer
from cardgame.engine import CrazyEights, HouseRules
from cardgame.seat_view import Json
from club.base.scores import Score

from .matches import parser, play_all


def play(options: Namespace, number: int) -> tuple[bool, list[float]]:
    """Whether the first level won alone, and the CPU time of each of its decisions."""
    deal, own_seat = divmod(number, options.seats)
    rules, rng = HouseRules(**options.rules), random.Random(f"{options.seed}:{number}")
    game = CrazyEights(options.seats, f"{options.seed}:{deal}", rules)
    histories: list[list[Json]] = [[] for _ in range(options.seats)]
    times = []
    while not (outcome := game.outcome()):
        seat = game.turn
        view = {
            "you": seat,
            "options": asdict(rules),
            "ticking": False,
            "legal_actions": game.legal_actions(),
            "state": seat_view.state_for(game, seat),
        }
        level, started = options.levels[seat != own_seat], time.process_time()
        action = CardComputer().choose(level, view, histories[seat], rng.getrandbits(64))
        times += [time.process_time() - started] * (seat == own_seat)
        faced = seat_view.facing(game)
        played = seat_view.played(game.play(action), faced)
        for viewer, history in enumerate(histories):
            history.append(played.entry(seat, may_know=viewer == seat))
    return outcome.winners == (own_seat,), times


def main() -> None:
    options = parser(__doc__, games=2000)
    options.add_argument("levels", type=int, nargs=2)
    options.add_argument("--seats", type=int, default=2)
    options.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    chosen = options.parse_args()
    results = list(play_all(partial(play, chosen), chosen.games, chosen.jobs))
    wins, times = sum(won for won, _ in results), [t for _, each in results for t in each]
    first, second = chosen.levels
    print(f"Level {first} against {chosen.seats - 1} of level {second}:", end=" ")
    print(Score(wins, 0, chosen.games - wins))
    print(f"CPU a decision: mean {sum(times) / len(times):.3f} s, most {max(times):.3f} s")


if __name__ == "__main__":
    main()
