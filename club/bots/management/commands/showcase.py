from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from club.accounts.models import User
from club.base.commands import ParlourCommand
from club.bots.showcase import put_in_club
from club.lab.contest.folder import Folder
from club.lab.errors import LabError
from club.lab.management.arguments import count
from club.lab.records import GameRecord

MOST_GAMES = 1000


class Command(ParlourCommand):
    help = "Put games of a contest in the club, to be watched and inspected, and print their links."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("out", type=Path, metavar="FOLDER", help="the contest's --out")
        parser.add_argument("numbers", nargs="*", type=count, metavar="GAME", help="its number")
        parser.add_argument(
            "--entry",
            action="append",
            default=[],
            metavar="NAME",
            help="that entry's games; given twice, those between the two",
        )
        parser.add_argument(
            "--as", dest="account", metavar="NAME", help="whose imports (default: an organiser's)"
        )

    def handle(self, *args: Any, out: Path, account: str | None, **options: Any) -> None:
        folder, host = Folder(out), self.host(account)
        try:
            plan = folder.read_plan()
            records = self.chosen(folder, options["numbers"], set(options["entry"]))
        except LabError as error:
            raise CommandError(error) from None
        for record in records:
            address = settings.PUBLIC_URL + put_in_club(host, plan, record).get_absolute_url()
            self.stdout.write(f"{address}  Game {record.number}, {' – '.join(record.players)}")

    def host(self, name: str | None) -> User:
        organisers = User.objects.filter(is_organiser=True, is_active=True).order_by("pk")
        if host := User.objects.named(name) if name else organisers.first():
            return host
        if name:
            raise CommandError(f"No account is called {name}.")
        raise CommandError("The club has no organiser yet: parlour adduser NAME --organiser")

    def chosen(self, folder: Folder, numbers: list[int], names: set[str]) -> list[GameRecord]:
        if not (numbers or names):
            raise CommandError("Choose games by their numbers, or with --entry NAME.")
        records = [folder.record(number) for number in numbers[: MOST_GAMES + 1]]
        if names:
            theirs = (record for record in folder.records() if names <= set(record.players))
            if not (found := list(islice(theirs, MOST_GAMES + 1))):
                raise CommandError(f"No game was played by {' and '.join(sorted(names))}.")
            records += found
        if len(records) > MOST_GAMES:
            raise CommandError(f"That is more than {MOST_GAMES:,} games. Name an opponent too.")
        return records
