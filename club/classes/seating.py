"""Who sits with whom when a whole class is paired."""

from collections.abc import Sequence
from random import Random

# The accounts at one table, in playing order. Whoever is alone or third at it is an odd one out.
Table = list[int]


def seat(pupils: Sequence[int], earlier: Sequence[Table], threes: bool, rng: Random) -> list[Table]:
    """Neighbours in `pupils` meet. An odd one out joins the nearest pair if `threes`, or is alone.

    After the `earlier` tables, newest first, it avoids last time's opponent, lets the other begin,
    and has pupils take turns at being the odd one out.
    """
    last = {pupil: table for table in reversed(earlier) for pupil in table}
    waiting, odd = list(pupils), None
    if len(waiting) % 2:
        odd_ones = [table[-1] for table in earlier if len(table) != 2]
        # Whoever has never been it, or else was it longest ago.
        odd = max(rng.sample(waiting, len(waiting)), key=lambda each: [*odd_ones, each].index(each))
        waiting.remove(odd)
    tables = _pairs(waiting, last)
    for table in tables:
        rng.shuffle(table)
        table.sort(key=lambda pupil: pupil in last and last[pupil][0] == pupil)
    if odd is not None and threes and tables:
        tables[min(pupils.index(odd) // 2, len(tables) - 1)].append(odd)
    elif odd is not None:
        tables.append([odd])
    return tables


def _pairs(waiting: list[int], last: dict[int, Table]) -> list[Table]:
    tables = []
    while waiting:
        first = waiting.pop(0)
        second = next((each for each in waiting if each not in last.get(first, ())), waiting[0])
        waiting.remove(second)
        tables.append([first, second])
    if len(tables) > 1 and tables[-1][1] in last.get(tables[-1][0], ()):
        # The last two had nobody else left, so they trade with the table above.
        tables[-2][1], tables[-1][0] = tables[-1][0], tables[-2][1]
    return tables
