"""Checking a contest's entries, and playing its games."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from django.conf import settings

from .. import pool
from ..errors import LabError
from ..games import LabGame
from ..pairs import Games, PairPlayer
from ..players import entrants, host, sandbox
from ..players.entrants import Entrant
from ..players.sandbox import Sandbox
from ..records import GameRecord
from .checking import CLASSES, check
from .folder import Folder
from .plan import Entry, Plan


def confinement(game: LabGame, *hidden: Path) -> Sandbox:
    return sandbox.build(game, [settings.DATA_DIR, *hidden])


class Contest:
    def __init__(self, folder: Folder, plan: Plan, confined: Sandbox | None) -> None:
        self.folder, self.plan, self.sandbox = folder, plan, confined
        self.terms = plan.terms()

    def check(self, jobs: int) -> Iterator[Entry]:
        """Each entry as it is checked. One that does not start and move gets a problem."""
        waiting = self.plan.playing
        tasks = [(self._entrant(entry), self._bot(entry)) for entry in waiting]
        with closing(pool.in_order(partial(check, self.terms), tasks, jobs)) as problems:
            for entry, problem in zip(waiting, problems, strict=True):
                entry.problem = problem
                yield entry
        self.plan.is_checked = True
        self.folder.write_plan(self.plan)

    def play(self, done: int, jobs: int) -> Generator[Games, None, None]:
        """The pairs after those that are done, each as it is recorded."""
        waiting = islice(self.plan.pairs(), done, None)
        with closing(pool.in_order(self._pair_player(), waiting, jobs)) as results:
            for games in results:
                self.folder.add(games)
                yield games

    def play_again(self, record: GameRecord) -> GameRecord:
        number, half = divmod(record.number - 1, 2)
        pair = next(islice(self.plan.pairs(), number, None))
        return self._pair_player().half(pair, half)

    def _pair_player(self) -> PairPlayer:
        levels = zip(self.plan.baselines, self.plan.rules.baselines, strict=True)
        baselines = [Entrant(name, "computer", level=level) for name, level in levels]
        return PairPlayer(self.terms, [*map(self._entrant, self.plan.playing), *baselines])

    def _bot(self, entry: Entry) -> Path:
        bot = self.folder.entries / entry.folder / str(entry.main)
        if not bot.is_file():
            raise LabError(f"{bot} is missing, so {entry.name} cannot play.")
        return bot

    def _entrant(self, entry: Entry) -> Entrant:
        runner = sandbox.HOST if self.sandbox else host.__file__
        found = entrants.of_file(entry.name, self._bot(entry), self.terms, CLASSES, runner)
        assert found.launch
        return replace(found, launch=replace(found.launch, sandbox=self.sandbox), trusted=False)
