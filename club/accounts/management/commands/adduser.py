import sys
from argparse import ArgumentParser
from getpass import getpass
from typing import Any

from django.core.management import CommandError

from club.accounts import services
from club.base.commands import ParlourCommand


class Command(ParlourCommand):
    help = "Make an account."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--bot", action="store_true", help="an account for a program")
        parser.add_argument("--organiser", action="store_true", help="may use the admin")
        parser.add_argument(
            "--password-stdin", action="store_true", help="read the password from standard input"
        )

    def handle(self, *args: Any, name: str, bot: bool, organiser: bool, **options: Any) -> None:
        password = None
        if options["password_stdin"]:
            password = sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")
        elif not bot and sys.stdin and sys.stdin.isatty():
            password = getpass()
            if password != getpass("Password again: "):
                raise CommandError("The two passwords differ.")
        if password == "":
            raise CommandError("The password is empty.")
        user = services.register(services.new_user(name, password, bot=bot, organiser=organiser))
        self.stdout.write(f"Created {user}.")
        if password is None and not bot:
            self.stderr.write(f"It has no password. To set one: parlour changepassword {user}")
