from argparse import ArgumentParser
from typing import Any

from club.accounts import services
from club.base.commands import ParlourCommand


class Command(ParlourCommand):
    help = "Print a new API token for an account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        self.stdout.write(services.issue_token(services.find_user(name)))
