import pdb
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NoReturn

from club.lab import replay
from club.lab.cases import Case
from club.lab.errors import Fault, LabError
from club.lab.management.base import LabCommand, scratch
from club.lab.players import entrants, host


class Command(LabCommand):
    help = "Make the decision of a saved fault again. A Python bot runs in this very process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bot", metavar="BOT")
        parser.add_argument("file", type=Path, metavar="FAULT", help="the saved .json")
        parser.add_argument("--pdb", action="store_true", help="open the debugger where it raises")
        parser.add_argument(
            "--alone", action="store_true", help="without the game's earlier decisions"
        )

    def run_from_argv(self, argv: list[str]) -> None:
        replay.order_sets_as_in_play()
        super().run_from_argv(argv)

    def handle(self, *args: Any, bot: str, file: Path, alone: bool, **options: Any) -> None:
        case = Case.read(file)
        limits = {"move_time": case.move_time, "memory": 4096, "nodes": None}
        terms = self.terms(case.view["game"], case.view["options"], "", limits)
        earlier = [] if alone else case.earlier_views(terms)
        with scratch() as folder:
            entrant = entrants.named(bot, terms, folder)
            try:
                if entrant.kind == "python":
                    action = replay.in_process(Path(bot).expanduser(), case, earlier)
                else:
                    action = replay.as_a_process(entrant, terms, case, earlier)
            except Fault as fault:
                raise LabError(f"{bot} {fault.message}.") from None
            except Exception as error:
                self.show(bot, error, debug=options["pdb"])
        if action not in case.view["legal_actions"]:
            raise LabError(f"{bot} chose {action[:40]!r}, which is not one of the legal actions.")
        self.stdout.write(f"{bot} chose {action}, which is legal.")

    def show(self, bot: str, error: Exception, *, debug: bool) -> NoReturn:
        told = host.described(error)
        self.tell(told["traceback"] or f"{bot} {told['message']}.")
        if debug:
            pdb.post_mortem(error.__traceback__)
        sys.exit(1)
