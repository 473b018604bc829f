from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from club.lab.errors import LabError
from club.lab.management.base import LabCommand
from club.lab.starters import starters


class Command(LabCommand):
    help = "Write a bot to start from into this folder."

    def add_arguments(self, parser: ArgumentParser) -> None:
        names = list(starters())
        parser.add_argument("name", nargs="?", choices=names, default=names[0])

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        starter = starters()[name]
        try:
            with Path(name).open("xb") as file:
                file.write(starter.file.read_bytes())
        except FileExistsError:
            raise LabError(f"{name} is here already, and stays as it is.") from None
        game = f" --game {starter.game}" if starter.game else ""
        self.stdout.write(f"Wrote {name}. Try: parlour duel {name} random{game} --games 20")
