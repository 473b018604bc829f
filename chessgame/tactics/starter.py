"""Choosing the starter set from what is mined. It is a function of the seed."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any, NamedTuple

from . import themes
from .difficulty import first_rating
from .mining import mine, tactic_after
from .solutions import Solution, Tactic

GAMES_A_ROUND = 24
SIZE, EACH_THEME = 1010, 42
# The most that are taken below each rating and above the one before, unless a theme wants more.
BANDS = {700: 200, 1000: 280, 1300: 400, 1600: 120, 3000: 15}


class Found(NamedTuple):
    tactic: Tactic
    rating: int
    themes: list[str]

    @classmethod
    def of(cls, tactic: Tactic) -> "Found":
        solution = Solution(tactic)
        return cls(tactic, first_rating(solution), themes.recognise(solution))

    @property
    def band(self) -> int:
        return next(top for top in BANDS if self.rating < top)


class Quota:
    """What is still wanted of each main theme, and of each band."""

    def __init__(self) -> None:
        self.wanted = Counter[str | int](dict.fromkeys(themes.MAIN, EACH_THEME))
        self.wanted.update(BANDS)
        self.taken = 0

    def wants(self, found: Found) -> bool:
        return self.wanted[found.band] > 0 or any(self.wanted[each] > 0 for each in found.themes)

    def count(self, found: Found) -> None:
        self.wanted.subtract((found.band, *found.themes))
        self.taken += 1

    @property
    def is_met(self) -> bool:
        return self.taken >= SIZE and all(self.wanted[theme] <= 0 for theme in themes.MAIN)


def make(seed: int, spread: Callable[..., Iterable[Any]] = map) -> Iterator[Found]:
    """`spread` is a `map`, perhaps over several processes, which changes nothing."""
    quota, seen = Quota(), set[tuple[str, ...]]()
    for start in count(0, GAMES_A_ROUND):
        games = [f"{seed} {number}" for number in range(start, start + GAMES_A_ROUND)]
        wanted = [
            each for found in spread(candidates, games) for each in found if quota.wants(each)
        ]
        for found in filter(None, spread(confirm, wanted)):
            if quota.wants(found) and (answer := _answer(found)) not in seen:
                seen.add(answer)
                quota.count(found)
                yield found
            if quota.is_met:
                return


def candidates(seed: str) -> list[Found]:
    """One for each square that a game's answers begin on, as a threat may stand for many moves."""
    by_square: dict[str, Found] = {}
    for found in sorted(map(Found.of, mine(seed)), key=lambda found: -found.rating):
        by_square.setdefault(found.tactic.moves[1][2:4], found)
    return list(by_square.values())


def confirm(found: Found) -> Found | None:
    tactic = tactic_after(found.tactic.fen, found.tactic.moves[0])
    return tactic and Found.of(tactic)


def _answer(found: Found) -> tuple[str, ...]:
    """Games that open alike may meet the same puzzle."""
    return found.tactic.fen.split()[0], *found.tactic.moves[1:]
