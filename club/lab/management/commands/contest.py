import json
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from dataclasses import fields
from pathlib import Path
from typing import Any

from club.lab.contest import entering, results, submissions
from club.lab.contest.folder import Folder
from club.lab.contest.plan import Plan, Rules
from club.lab.contest.running import Contest, confinement
from club.lab.contest.standings import Standing
from club.lab.errors import LabError
from club.lab.management import arguments
from club.lab.management.base import LabCommand, progress
from club.lab.terms import Terms

ROWS_SHOWN = 20


class Command(LabCommand):
    help = "Play every submitted bot against every other, and write the standings and a report."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "source", type=Path, metavar="FOLDER", help="or the zip that Moodle or Canvas exports"
        )
        parser.add_argument(
            "--out", type=Path, required=True, metavar="FOLDER", help="to resume, give the same"
        )
        self.add_terms(parser, games="for each pairing (default: 10 of chess, 40 of cards)")
        parser.add_argument(
            "--baselines",
            type=arguments.levels,
            default=[1, 2, 3],
            metavar="LEVELS",
            help="the built-in levels that every entry meets, or none (default: 1,2,3)",
        )
        parser.add_argument(
            "--baseline-games",
            type=arguments.count,
            metavar="N",
            help="against each of those (default: as --games)",
        )
        parser.add_argument(
            "--no-sandbox", action="store_true", help="let entries do all that you can"
        )

    def handle(self, *args: Any, source: Path, out: Path, **options: Any) -> None:
        terms = self.terms(options["game"], options["options"], "", options)
        rules, folder = self.rules(terms, options), Folder(out)
        if out.resolve() == source.resolve():
            raise LabError("--out must be a folder of its own, not that of the submissions.")
        with ExitStack() as stack:
            with submissions.read(source, out) as field:
                sandbox = None if rules.no_sandbox else confinement(terms.game, source, out)
                stack.enter_context(folder.held())
                plan = entering.enter(folder, source, field, rules, options["seed"])
            if field.left_out:
                self.tell(f"Left out, as they are no bots: {', '.join(field.left_out[:20])}")
            contest = Contest(folder, plan, sandbox)
            self.check_entries(contest, self.jobs(options))
            self.play(contest, self.jobs(options))
            rows = results.write(folder, plan)
        if options["json"]:
            self.stdout.write(json.dumps([results.line(plan, row) for row in rows]))
        else:
            self.show(plan, rows, folder)
        if not plan.playing:
            raise LabError("No entry could start and move.")

    def rules(self, terms: Terms, options: dict[str, Any]) -> Rules:
        for level in options["baselines"]:
            terms.game.computer(level, terms).close()
        games = self.even(options["games"] or terms.game.games_in_a_pairing)
        chosen: dict[str, Any] = {"options": terms.options, "games": games}
        chosen["baseline_games"] = self.even(options["baseline_games"] or games)
        return Rules(**{each.name: (options | chosen)[each.name] for each in fields(Rules)})

    def check_entries(self, contest: Contest, jobs: int) -> None:
        plan = contest.plan
        if not plan.is_checked:
            with progress(len(plan.playing), "entry") as bar:
                for _entry in contest.check(jobs):
                    bar.update()
        self.tell(f"{len(plan.playing)} of {len(plan.entries)} entries start and move.")
        for entry in plan.entries:
            if entry.problem:
                self.tell(f"  {entry.name} {entry.problem.message}.")

    def play(self, contest: Contest, jobs: int) -> None:
        done, games = contest.folder.pairs_done(), contest.plan.games
        if done:
            self.tell(f"Resuming: {2 * done} of {games} games are done.")
        try:
            with (
                closing(contest.play(done, jobs)) as pairs,
                progress(games, "game", 2 * done) as bar,
            ):
                for _pair in pairs:
                    bar.update(2)
        except KeyboardInterrupt:
            self.tell("Stopped. The same command goes on from here.")
            raise

    def show(self, plan: Plan, rows: list[Standing], folder: Folder) -> None:
        ranked = [row for row in rows if row.tally.games][:ROWS_SHOWN]
        width = max((len(row.entry.name) for row in ranked), default=0)
        for row in ranked:
            low, high = row.interval()
            score = f"{row.tally.score:6.1%} ({low:.1%} to {high:.1%})"
            faults = f", {row.faults} lost by faults" if row.faults else ""
            self.stdout.write(f"{row.rank:3}  {row.entry.name:{width}}  {score}{faults}")
        self.stdout.write(f"{plan.games} games. See {folder.report} and {folder.standings}.")
