"""Our themes and first ratings against Lichess's, in any file of its puzzle database."""

import statistics
from argparse import ArgumentParser
from collections import Counter
from itertools import islice
from pathlib import Path

from chessgame.puzzles.database.rows import BadRow, read_rows
from chessgame.tactics.difficulty import first_rating
from chessgame.tactics.solutions import Solution, Tactic
from chessgame.tactics.themes import MAIN, recognise

PRECISION, RECALL = 0.9, 0.8
# By theme, whether we found it, and whether Lichess did.
Counts = Counter[tuple[str, bool, bool]]


def report(title: str, counts: Counts) -> None:
    print(f"{title}\n  {'':18}{'tagged':>7}{'precision':>11}{'recall':>8}")
    for name, themes in [*((theme, [theme]) for theme in MAIN), ("all eight", list(MAIN))]:
        both, ours, theirs = (
            sum(counts[theme, *found] for theme in themes)
            for found in ((True, True), (True, False), (False, True))
        )
        precision, recall = both / (both + ours or 1), both / (both + theirs or 1)
        verdict = "" if precision >= PRECISION and recall >= RECALL else "  MISSES"
        print(f"  {name:18}{both + theirs:7}{precision:11.1%}{recall:8.1%}{verdict}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a .csv or a .csv.zst")
    parser.add_argument("--limit", type=int, default=100_000, help="rows to read")
    options = parser.parse_args()
    every, tagged, ratings, sizes = Counts(), Counts(), list[tuple[int, int]](), Counter[str]()
    with options.file.open("rb") as file:
        for row in islice(read_rows(file), options.limit):
            try:
                fields = row.fields()
            except BadRow:
                sizes["bad"] += 1
                continue
            moves = fields["lead_in"], *fields["solution"].split()
            solution = Solution(Tactic(fields["before"], moves))
            found = recognise(solution)
            facts = [(theme, theme in found, theme in row.themes) for theme in MAIN]
            every.update(facts)
            ratings.append((first_rating(solution), row.rating))
            if row.is_tagged:
                tagged.update(facts)
                sizes["tagged"] += 1
    report(f"The {sizes['tagged']} rows that Lichess has tagged", tagged)
    report(f"All {len(ratings)} rows ({sizes['bad']} more could not be read)", every)
    if len(ratings) > 1:
        error = statistics.median(abs(ours - theirs) for ours, theirs in ratings)
        correlation = statistics.correlation(*zip(*ratings, strict=True))
        print(f"First ratings: correlation {correlation:.2f}, median error {error:.0f}")


if __name__ == "__main__":
    main()
