"""A contest's files. Whenever it is killed, they say truly how far it got."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO

from filelock import FileLock, Timeout

from ..errors import LabError
from ..pairs import Games
from ..records import GameRecord
from .plan import Plan
from .sources import PROGRAMS
from .submissions import Submission

FORMAT = 1
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.plan, self.games = path / "contest.json", path / "games.jsonl"
        self.entries, self.faults = path.absolute() / "entries", path / "faults"
        self.standings, self.report = path / "standings.csv", path / "report.html"

    @contextmanager
    def held(self) -> Iterator[None]:
        """For one run at a time. Nothing is written over that a contest did not write."""
        own = (self.games, self.entries, self.faults, self.standings, self.report)
        if not self.plan.exists() and (clash := next(filter(Path.exists, own), None)):
            raise LabError(f"{self.path} already has {clash.name}. Choose another --out.")
        self.path.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.path / ".lock", timeout=0):
                yield
        except Timeout:
            raise LabError(f"A contest is already running in {self.path}.") from None

    def read_plan(self) -> Plan:
        if not self.plan.is_file():
            raise LabError(f"{self.path} has no contest. Name the folder that was given as --out.")
        try:
            data = json.loads(self.plan.read_bytes())
            if data.pop("format") > FORMAT:
                raise LabError(f"The contest in {self.path} needs a newer Parlour.")
            return Plan.from_json(data)
        except UNREADABLE:
            raise LabError(f"{self.plan} is damaged.") from None

    def write_plan(self, plan: Plan) -> None:
        with replacing(self.plan) as file:
            json.dump({"format": FORMAT, **plan.as_json()}, file, indent=1)

    def keep(self, submission: Submission, name: str) -> None:
        """A copy, so that the record does not depend on what happens to the submissions."""
        shutil.rmtree(self.entries / name, ignore_errors=True)
        for inner, source in submission.files.items():
            target = self.entries / name / inner
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
            # A zip seldom says which files are programs.
            if submission.main and submission.main.name in PROGRAMS:
                target.chmod(0o755)

    def pairs_done(self) -> int:
        """It cuts off what a kill left of a pair."""
        count = length = whole = 0
        with self.games.open("a+b") as file:
            file.seek(0)
            for line in file:
                if not line.endswith(b"\n"):
                    break
                count, length = count + 1, length + len(line)
                whole = whole if count % 2 else length
            file.truncate(whole)
        return count // 2

    def add(self, games: Games) -> None:
        lines = [json.dumps(game.as_json(), separators=(",", ":")) + "\n" for game in games]
        with self.games.open("ab") as file:
            file.write("".join(lines).encode())

    def records(self, skipping: int = 0) -> Iterator[GameRecord]:
        with self.games.open("rb") as file:
            for number, line in islice(enumerate(file, 1), skipping, None):
                try:
                    record = GameRecord.from_json(json.loads(line))
                except UNREADABLE:
                    record = None
                if record is None or record.number != number:
                    advice = "Delete the lines from there on, and run the contest again."
                    raise LabError(f"Line {number} of {self.games} is damaged. {advice}")
                yield record

    def record(self, number: int) -> GameRecord:
        if record := next(self.records(number - 1), None):
            return record
        raise LabError(f"The contest in {self.path} has no game {number}.")


@contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """The file is the old one until the new one is whole."""
    draft = path.with_name(f".{path.name}.new")
    with draft.open("w", encoding=encoding, newline="") as file:
        yield file
    draft.replace(path)
