from argparse import ArgumentParser
from itertools import takewhile
from pathlib import Path
from typing import Any

from club.lab.contest.folder import Folder
from club.lab.contest.running import Contest, confinement
from club.lab.errors import LabError
from club.lab.management import arguments
from club.lab.management.base import LabCommand
from club.lab.records import GameRecord


class Command(LabCommand):
    help = "Play one game of a contest again, and say whether it went as recorded."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("out", type=Path, metavar="FOLDER", help="the contest's --out")
        parser.add_argument("number", type=arguments.count, metavar="GAME", help="its number")
        parser.add_argument(
            "--no-sandbox", action="store_true", help="let entries do all that you can"
        )

    def handle(self, *args: Any, out: Path, number: int, no_sandbox: bool, **options: Any) -> None:
        folder = Folder(out)
        plan, then = folder.read_plan(), folder.record(number)
        sandbox = None if no_sandbox else confinement(plan.terms().game, out)
        now = Contest(folder, plan, sandbox).play_again(then)
        self.stdout.write(f"Game {number}, {' against '.join(now.players)}:")
        self.stdout.write(" ".join([*now.deal.opening, *now.actions]))
        self.tell(_ending(now))
        if (now.actions, now.winner, now.reason) != (then.actions, then.winner, then.reason):
            alike = takewhile(bool, map(str.__eq__, now.actions, then.actions))
            same = len(now.deal.opening) + sum(alike)
            raise LabError(f"It left the record at move {same + 1}. There: {_ending(then)}")
        self.stdout.write("That is the recorded game.")


def _ending(record: GameRecord) -> str:
    if record.fault:
        return f"{record.players[record.culprit or 0]} {record.fault.message}, and lost."
    outcome = "A draw" if record.winner is None else f"{record.players[record.winner]} won"
    return f"{outcome} ({record.reason.replace('_', ' ')})."
