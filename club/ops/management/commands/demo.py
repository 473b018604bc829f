from typing import Any

from django.core.management import CommandError

from club.accounts.models import User
from club.accounts.names import easy_secret
from club.desk import demo
from club.ops.management.commands import serve


class Command(serve.Command):
    """The `parlour` entry point gives this command a temporary data folder."""

    help = "Serve a throwaway club, with finished games and a bot tournament in play."

    def handle(self, *args: Any, **options: Any) -> None:
        if User.objects.exists():
            raise CommandError("The demo needs an empty club. Run it as `parlour demo`.")
        self.stdout.write("Playing a few games to look at…")
        self.password = easy_secret()
        demo.populate(self.password)
        super().handle(*args, **options)

    def greet(self, host: str, port: int) -> None:
        demo.run_bots()
        self.stdout.write(f"Log in as {demo.ORGANISER}, with the password {self.password}")
        super().greet(host, port)
