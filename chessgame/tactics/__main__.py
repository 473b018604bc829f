"""Makes the starter set, with Stockfish, and writes it as the Lichess database is written."""

import argparse
import csv
import multiprocessing
import os
import sys
from functools import partial

from tqdm import tqdm

from ..computer import uci
from .starter import SIZE, make


def main() -> None:
    parser = argparse.ArgumentParser("python -m chessgame.tactics", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    if not uci.engine_path():
        parser.error("This needs Stockfish. Install it, or set PARLOUR_UCI_ENGINE.")
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(["PuzzleId", "FEN", "Moves", "Rating", "Themes"])
    with multiprocessing.Pool(options.jobs) as pool:
        puzzles = make(options.seed, partial(pool.map, chunksize=1))
        for number, (tactic, rating, themes) in enumerate(tqdm(puzzles, total=SIZE), 1):
            rows.writerow([number, tactic.fen, " ".join(tactic.moves), rating, " ".join(themes)])
            sys.stdout.flush()


if __name__ == "__main__":
    main()
