from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from club.base.commands import ParlourCommand
from club.ops.backups import restore


class Command(ParlourCommand):
    help = "Fill an empty club from a backup."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        restore(file)
        self.stdout.write(f"Restored from {file}.")
