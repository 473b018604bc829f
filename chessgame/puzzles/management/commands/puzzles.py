import io
import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from chessgame.puzzles.database.importing import Counts, Wanted, import_rows
from chessgame.puzzles.database.rows import Row, read_rows
from club.base.commands import ParlourCommand

ROWS_A_REPORT = 500
# Where the bar cannot be drawn again in place, as in a log.
SECONDS_IN_A_LOG = 30


def ratings(text: str) -> range:
    match = re.fullmatch(r"(\d{1,4}) ?[-–] ?(\d{1,4})", text)
    if not match or int(match[1]) > int(match[2]):
        raise ArgumentTypeError("give the lowest and the highest rating, as in 600-1400")
    return range(int(match[1]), int(match[2]) + 1)


def count(text: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,11}", text):
        raise ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


class Command(ParlourCommand):
    help = "Add puzzles from the Lichess database, for the whole club. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", choices=["import"])
        parser.add_argument("file", type=Path, help="lichess_db_puzzle.csv or .csv.zst")
        parser.add_argument(
            "--theme", action="append", help="only those with this tag, such as fork; repeatable"
        )
        parser.add_argument("--rating", type=ratings, metavar="LOW-HIGH")
        parser.add_argument("--limit", type=count, metavar="N", help="only the first N that match")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        themes = {theme.casefold() for theme in options["theme"] or ()}
        wanted, counts = Wanted(themes, options["rating"], options["limit"]), Counts()
        pace = 0.2 if self.stderr.isatty() else SECONDS_IN_A_LOG
        size = file.stat().st_size
        with (
            file.open("rb") as opened,
            tqdm(total=size or None, unit="B", unit_scale=True, mininterval=pace) as self.bar,
        ):
            try:
                import_rows(self.followed(opened, counts), wanted, counts, self.name_bad_row)
            except KeyboardInterrupt:
                raise CommandError("Stopped. Run it again to add the rest.") from None
            finally:
                self.bar.set_postfix(added=counts.added, refresh=False)
                self.bar.update(self.reached - self.bar.n)
                self.bar.close()
                self.stdout.write(
                    f"Added: {counts.added}. Already here: {counts.known}. "
                    f"Left out by the filters: {counts.left_out}. Bad rows: {counts.bad}."
                )
        if counts.added + counts.known == 0:
            raise CommandError(
                "No row matched. Themes are spelt as Lichess spells them, like mateIn2."
                if counts.left_out
                else "No puzzle could be read."
            )

    reached = 0

    def followed(self, file: io.BufferedReader, counts: Counts) -> Iterator[Row]:
        for row in read_rows(file):
            self.reached = file.tell() if file.seekable() else 0
            if row.line % ROWS_A_REPORT == 0:
                self.bar.set_postfix(added=counts.added, refresh=False)
                self.bar.update(self.reached - self.bar.n)
            yield row

    def name_bad_row(self, row: Row, why: str) -> None:
        self.bar.clear()
        self.stderr.write(f"Line {row.line}{f' ({row.id})' if row.id else ''}: {why}")
