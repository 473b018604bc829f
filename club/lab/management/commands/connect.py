import os
from argparse import ArgumentParser
from contextlib import closing, suppress
from typing import Any

from django.conf import settings

from club.lab.client import Server
from club.lab.connect import Connection
from club.lab.duel import require_fit
from club.lab.errors import LabError
from club.lab.management.base import LabCommand, scratch
from club.lab.players import entrants

MOVE_TIME = 10
# Enough for a server that was started at the same moment.
FIRST_PATIENCE = 5


class Command(LabCommand):
    help = "Play a bot on a server: it takes invitations, and moves whenever it is its turn."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("bot", metavar="BOT", help=entrants.FORMS)
        parser.add_argument(
            "--url",
            default=os.environ.get("PARLOUR_URL") or "http://127.0.0.1:8000",
            help="the server (default: PARLOUR_URL, or this machine)",
        )
        parser.add_argument(
            "--token", default=os.environ.get("PARLOUR_TOKEN"), help="default: PARLOUR_TOKEN"
        )
        parser.add_argument("--game", choices=list(settings.LAB_GAMES), help="decline any other")
        self.add_limits(parser, MOVE_TIME)

    def handle(self, *args: Any, bot: str, url: str, token: str | None, **options: Any) -> None:
        slugs = [options["game"]] if options["game"] else settings.LAB_GAMES
        terms = {slug: self.terms(slug, {}, "", options) for slug in slugs}
        with scratch() as folder:
            usual = next(iter(terms.values()))
            entrant = entrants.named(bot, usual, folder)
            require_fit(entrant, usual)
            if not (token := (token or "").strip()):
                raise LabError("Give --token, or set PARLOUR_TOKEN. Make one on the Bots page.")
            if not (token.isascii() and token.isprintable()):
                raise LabError("That is no token. Copy it again, with no quotes around it.")
            server = Server(url if "://" in url else f"http://{url}", token)
            name = server.call("me", patience=FIRST_PATIENCE)["name"]
            self.tell(f"{bot} is playing as {name} at {server.url}. Ctrl-C stops it.")
            connection = Connection(server, entrant.showing_prints(), terms, self.tell)
            with closing(connection), suppress(KeyboardInterrupt):
                connection.run()
