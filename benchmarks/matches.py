"""What the strength benchmarks share: their options, and playing seeded games on several cores."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def parser(description: str | None, games: int) -> ArgumentParser:
    options = ArgumentParser(description=description)
    options.add_argument("--games", type=int, default=games)
    options.add_argument("--seed", type=int, default=1)
    options.add_argument("--jobs", type=int, default=1, help="processes")
    return options


def play_all(play: Callable[[int], T], games: int, jobs: int) -> Iterator[T]:
    with ProcessPoolExecutor(jobs) as pool:
        yield from tqdm(pool.map(play, range(games)), total=games, unit="game", disable=None)
