from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from club.base.commands import ParlourCommand
from club.ops.backups import back_up


class Command(ParlourCommand):
    help = "Write a consistent copy of the club to a new file, even while games go on."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        back_up(file)
        self.stdout.write(f"Backed up to {file}.")
