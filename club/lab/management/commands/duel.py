import json
import secrets
from argparse import ArgumentParser
from contextlib import closing, suppress
from typing import Any

from club.lab.cases import Case
from club.lab.duel import Duel, require_fit
from club.lab.management.base import LabCommand, progress, scratch
from club.lab.players import entrants


class Command(LabCommand):
    help = "Play two bots against each other with no server, and give the first one's score."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("players", nargs=2, metavar="PLAYER", help=entrants.FORMS)
        self.add_terms(parser, games="default: 100 of chess, 1000 of cards")
        parser.add_argument(
            "--until-clear", action="store_true", help="stop once one is shown to be better"
        )
        parser.add_argument("--prints", action="store_true", help="show what the bots print")

    def handle(self, *args: Any, players: list[str], seed: str | None, **options: Any) -> None:
        seed = str(secrets.randbelow(10**9)) if seed is None else seed
        terms = self.terms(options["game"], options["options"], seed, options)
        with scratch() as folder:
            named = [entrants.named(text, terms, folder / str(n)) for n, text in enumerate(players)]
            for entrant in named:
                require_fit(entrant, terms)
            duel = Duel(terms, [e.showing_prints() if options["prints"] else e for e in named])
            games = self.even(options["games"] or terms.game.games_in_a_duel)
            with suppress(KeyboardInterrupt):
                self.play(duel, games, options)
        if options["json"]:
            self.stdout.write(json.dumps(duel.summary()))
        elif duel.tally.games:
            self.report(duel, is_early=options["until_clear"] and duel.evidence.is_clear)

    def play(self, duel: Duel, games: int, options: dict[str, Any]) -> None:
        pairs = duel.play(games // 2, self.jobs(options), until_clear=options["until_clear"])
        told = 0
        with closing(pairs), progress(games, "game") as bar:
            for _pair in pairs:
                for record in list(duel.examples.values())[told:]:
                    case, told = Case.of(record, duel.terms), told + 1
                    self.tell(
                        case.told(record.players[case.view["you"]], f"In game {record.number}")
                    )
                bar.set_postfix_str(f"{duel.tally.score:.1%}", refresh=False)
                bar.update(2)

    def report(self, duel: Duel, *, is_early: bool) -> None:
        names, tally, say = [each.name for each in duel.entrants], duel.tally, self.stdout.write
        low, high = tally.interval()
        say(f"{' against '.join(names)}: {tally.score:.1%} (95% interval {low:.1%} to {high:.1%})")
        say(
            f"{tally.won} won, {tally.drawn} drawn, {tally.lost} lost, in {tally.games} games of "
            f"{duel.terms.game.title} ({duel.distinct_games} distinct). Seed {duel.terms.seed}."
        )
        for place, count in sorted(duel.faults.items()):
            say(f"{names[place]} lost {count} by its faults.")
        if is_early or not low <= 0.5 <= high:
            say(f"{names[tally.score < 0.5]} is the better player.")
        else:
            say("These games do not show which is better.")
