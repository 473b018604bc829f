import json
import os
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from tqdm import tqdm

from club.accounts import services
from club.accounts.models import Token, User
from club.base.commands import ParlourCommand
from club.base.scores import Score
from club.bots.match import Match, MatchFailed
from club.games.registry import GAME_TYPES
from club.lab.client import CallFailed, Server
from club.lab.management.arguments import count


def clock(text: str) -> dict[str, int]:
    if not (parts := re.fullmatch(r"(\d+)(?:\+(\d+))?", text)):
        raise ArgumentTypeError("write seconds and increment, like 60+1")
    return {"initial": int(parts[1]), "increment": int(parts[2] or 0)}


class Command(ParlourCommand):
    help = "Play games between two bots or computers on a running server, and give the score."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("players", nargs=2, metavar="PLAYER", help="a bot, or computer:LEVEL")
        parser.add_argument("--game", choices=GAME_TYPES, default=next(iter(GAME_TYPES)))
        parser.add_argument("-n", "--games", type=count, default=20)
        parser.add_argument("--parallel", type=count, default=4, help="the most games at once")
        parser.add_argument("--clock", type=clock, default="180+2", help="in seconds")
        parser.add_argument("--options", type=json.loads, default={}, help="the game's, as JSON")
        parser.add_argument(
            "--url", default=settings.PUBLIC_URL or "http://127.0.0.1:8000", help="the server"
        )
        parser.add_argument(
            "--token",
            default=os.environ.get("PARLOUR_TOKEN"),
            help="a player's or an organiser's; not needed on the server's own machine",
        )

    def handle(self, *args: Any, players: list[str], games: int, **options: Any) -> None:
        terms = {name: options[name] for name in ("game", "clock", "options")}
        tally: Counter[str] = Counter()
        failure = None
        with self.token(players, options["token"]) as token, suppress(KeyboardInterrupt):
            match = Match(Server(options["url"], token), (players[0], players[1]), terms)
            try:
                # Closed while the token is still good, so that it can withdraw an invitation.
                with closing(match.play(games, options["parallel"])) as outcomes:
                    for outcome in tqdm(outcomes, total=games, unit="game"):
                        tally[outcome] += 1
            except (MatchFailed, CallFailed) as error:
                failure = error
        score = Score(tally["won"], tally["drawn"], tally["lost"])
        if score.games:
            self.stdout.write(f"{players[0]} against {players[1]}: {score}")
        if tally["aborted"]:
            self.stdout.write(f"Aborted, and not counted: {tally['aborted']}")
        if failure:
            raise CommandError(failure)

    @contextmanager
    def token(self, players: list[str], given: str | None) -> Iterator[str]:
        """Whoever can open the data folder may borrow a token for the length of the match."""
        organiser = User.objects.filter(is_organiser=True, is_active=True).first()
        host = organiser or User.objects.named(players[0]) or User.objects.named(players[1])
        # A token of this very club may be that of a bot which is not playing.
        if given and not (host and Token.objects.filter(token_key=given[:15]).exists()):
            yield given
            return
        if host is None:
            raise CommandError(
                "Give --token. For two computers it must be an organiser's: "
                "parlour adduser NAME --organiser"
            )
        token = services.issue_token(host, "parlour match")
        try:
            yield token
        finally:
            Token.objects.filter(token_key=token[:15]).delete()
