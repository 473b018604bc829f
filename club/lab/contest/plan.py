"""What a contest is: its terms, its entries, and so its games."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import combinations, product
from typing import Self

from django.utils.text import slugify

from .. import registry
from ..errors import Fault
from ..games import Json
from ..pairs import Pair
from ..terms import Terms


@dataclass
class Entry:
    name: str
    # Its folder's name among the contest's files.
    folder: str
    # The bot's path in that, or empty if none was found.
    main: str
    # Why it does not play.
    problem: Fault | None = None

    @staticmethod
    def folder_for(number: int, name: str) -> str:
        return f"{number:03}-{slugify(name)[:40]}".rstrip("-")


@dataclass(frozen=True)
class Rules:
    """The command's options. Each field is named as its flag."""

    game: str
    options: Json
    # For each pairing, and for each entry against each baseline.
    games: int
    baseline_games: int
    baselines: list[int]
    move_time: float
    memory: int
    nodes: int | None
    no_sandbox: bool


@dataclass
class Plan:
    title: str
    rules: Rules
    seed: str
    # Of all the entries' files.
    digest: str
    entries: list[Entry]
    is_checked: bool = False

    @classmethod
    def from_json(cls, data: Json) -> Self:
        entries = [
            Entry(**{**entry, "problem": entry["problem"] and Fault(**entry["problem"])})
            for entry in data["entries"]
        ]
        return cls(**{**data, "rules": Rules(**data["rules"]), "entries": entries})

    def as_json(self) -> Json:
        return asdict(self)

    def terms(self) -> Terms:
        rules = self.rules
        game = registry.game_named(rules.game)
        return Terms(game, rules.options, self.seed, rules.move_time, rules.memory, rules.nodes)

    @property
    def playing(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.problem]

    @property
    def baselines(self) -> list[str]:
        return [f"computer:{level}" for level in self.rules.baselines]

    @property
    def games(self) -> int:
        count, rules = len(self.playing), self.rules
        pairings = count * (count - 1) // 2
        return pairings * rules.games + count * len(rules.baselines) * rules.baseline_games

    def pairs(self) -> Iterator[Pair]:
        """A pairing at a time, each on the same deals. The baselines come after the entries."""
        entries = range(len(self.playing))
        baselines = range(len(entries), len(entries) + len(self.baselines))
        stages = (
            (combinations(entries, 2), self.rules.games),
            (product(entries, baselines), self.rules.baseline_games),
        )
        number = 0
        for pairings, games in stages:
            for first, second in pairings:
                for deal in range(games // 2):
                    yield Pair(number, deal, first, second)
                    number += 1
