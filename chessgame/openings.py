"""The names of openings, as Lichess gives them. Only this module knows their library."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib import resources
from itertools import islice
from typing import Any, NamedTuple

from .engine.options import new_game

# In half-moves: the catalogue names nothing later.
LONGEST_LINE = 36


class Opening(NamedTuple):
    eco: str
    name: str

    def __str__(self) -> str:
        return f"{self.eco} {self.name}"


def opening_at(rules: str, fen: str) -> Opening | None:
    """The name of just this position, by whatever moves it was reached."""
    return catalogue().get(fen.rsplit(" ", 2)[0]) if rules == "standard" else None


def openings_along(options: Mapping[str, Any], moves: Iterable[str]) -> dict[int, Opening]:
    """The named positions of a game, by the number of half-moves made."""
    game, named = new_game(options), {}
    for ply, move in enumerate(islice(moves, LONGEST_LINE), 1):
        game.push(move)
        if opening := opening_at(options["rules"], game.fen()):
            named[ply] = opening
    return named


def opening_of(options: Mapping[str, Any], moves: Iterable[str]) -> Opening | None:
    named = openings_along(options, moves)
    return named[max(named)] if named else None


@cache
def catalogue() -> dict[str, Opening]:
    """By FEN without its counts. The library's own reader gives ranges of codes, not one each."""
    names = {
        row["ocn1"]: Opening(row["lichess_eco"], row["lichess_name"])
        for row in _rows("lichess-xref")
        if row["match_kind"] == "exact"
    }
    return {
        row["fen_key"]: names[row["ocn1"]] for row in _rows("positions") if row["ocn1"] in names
    }


def _rows(table: str) -> Iterator[dict[str, str]]:
    with (resources.files("ocn") / "data" / f"ocn-1.{table}.tsv").open(encoding="utf-8") as file:
        yield from csv.DictReader(file, delimiter="\t")
