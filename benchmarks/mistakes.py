"""How far the built-in computer can be trusted with puzzles. Stockfish is the judge."""

import random
from argparse import ArgumentParser
from collections.abc import Iterator

from chessgame.computer import uci
from chessgame.computer.levels import LEVELS, choose_move
from chessgame.engine import StandardChessGame
from chessgame.review.marks import MARKS, expectation
from chessgame.tactics.answers import refutation
from chessgame.tactics.finding import mating_moves
from chessgame.tactics.judges import EngineJudge
from chessgame.tactics.mistakes import Slip, puzzle_in
from chessgame.tactics.solutions import Solution, Tactic

GLANCE, JUDGE = EngineJudge(2_000), EngineJudge(300_000)
LONGEST_GAME, SLIPS_A_GAME, WRONG_MOVES = 70, 4, 3


def slips_in(seed: int) -> list[Slip]:
    """The first blunders of a game between learners."""
    rng, game, found = random.Random(seed), StandardChessGame(), list[Slip]()
    earlier, share = ("", ""), 0.5
    while len(game.board.history) < LONGEST_GAME and len(found) < SLIPS_A_GAME:
        fen = game.fen()
        game.push(move := choose_move(game.board, LEVELS[rng.choice((1, 2, 2))], None, rng))
        if game.outcome():
            break
        opponents = expectation(GLANCE(game.fen(), 1)[0].score)
        if share - (1 - opponents) >= MARKS["blunder"]:
            found.append(Slip(fen, move.uci, *earlier))
        earlier, share = (fen, move.uci), opponents
    return found


def is_sound(tactic: Tactic) -> bool:
    """Each move mates, or is the best, and then any other is slower to mate or a mistake."""
    game = StandardChessGame.from_fen(tactic.fen)
    for ply, move in enumerate(tactic.moves, start=-tactic.has_lead_in):
        if ply % 2 == 0 and move not in mating_moves(game):
            best, *others = JUDGE(game.fen(), 2)
            for other in others:
                gap = expectation(best.score) - expectation(other.score)
                if best.mate == other.mate if best.mate else gap < MARKS["mistake"]:
                    return False
            if best.moves[0] != move:
                return False
        game.push(move)
    return True


def refutation_losses(tactic: Tactic, rng: random.Random) -> Iterator[float]:
    """For a few wrong moves, the share of the point by which the reply falls short of the best."""
    solution = Solution(tactic)
    legal = StandardChessGame.from_fen(solution.fen).legal_moves()
    for move in rng.sample(legal, min(WRONG_MOVES, len(legal))):
        if move != solution.first.move and (reply := refutation(solution.fen, (move.uci,))):
            game = StandardChessGame.from_fen(solution.fen)
            game.push(move)
            best = JUDGE(game.fen(), 1)[0]
            game.push(reply)
            is_best = reply == best.moves[0] or game.outcome()
            given = best.score if is_best else -JUDGE(game.fen(), 1)[0].score
            yield expectation(best.score) - expectation(given)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    slips = [slip for seed in range(parser.parse_args().games) for slip in slips_in(seed)]
    tactics = [found[1] for slip in slips if (found := puzzle_in(slip, use_uci=False))]
    print(f"{len(slips)} blunders gave {len(tactics)} puzzles.")
    print(f"Stockfish confirms {sum(map(is_sound, tactics))} of them.")
    rng = random.Random(1)
    losses = [loss for tactic in tactics for loss in refutation_losses(tactic, rng)]
    good = sum(loss < MARKS["mistake"] for loss in losses)
    print(f"Of {len(losses)} refutations of wrong moves, {good} are no mistake themselves.")


if __name__ == "__main__":
    try:
        main()
    finally:
        uci.close()
