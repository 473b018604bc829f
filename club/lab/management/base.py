import re
import signal
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from .. import pool, registry
from ..errors import LabError
from ..terms import Terms
from . import arguments

# Windows waits on at most 61 processes.
MOST_JOBS = 60
# A bot's words must not move the cursor, or clear the screen.
CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Django's own options, which mean nothing here.
UNUSED = {"--version", "--verbosity", "--settings", "--pythonpath", "--no-color", "--force-color"}


class LabCommand(BaseCommand):
    """A command with no database, that reports what went wrong in one line."""

    requires_system_checks: list[str] = []
    suppressed_base_arguments = {*UNUSED, "--traceback"}

    def execute(self, *args: Any, **options: Any) -> Any:
        # So that bots are ended, and temporary files removed. A script's `&` would ignore SIGINT.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.default_int_handler)
        try:
            return super().execute(*args, **options)
        except LabError as error:
            raise CommandError(" ".join(CONTROL.sub(" ", str(error)).splitlines())) from None
        except OSError as error:
            place = f" {error.filename}" if error.filename else " a file"
            raise CommandError(f"Cannot use{place}: {error.strerror}.") from None
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)

    def tell(self, text: str) -> None:
        """What is not the result. It is written above any progress bar."""
        tqdm.write(CONTROL.sub("", text), sys.stderr)

    def add_limits(self, parser: ArgumentParser, seconds: float = 1) -> None:
        parser.add_argument(
            "--move-time",
            type=arguments.seconds,
            default=seconds,
            metavar="SECONDS",
            help="of CPU time for a decision (default: %(default)s)",
        )
        parser.add_argument(
            "--memory",
            type=arguments.count,
            default=1024,
            metavar="MB",
            help="for each bot (default: %(default)s)",
        )
        parser.add_argument("--nodes", type=arguments.count, help="for a UCI engine's move")

    def add_terms(self, parser: ArgumentParser, games: str) -> None:
        slugs = list(settings.LAB_GAMES)
        parser.add_argument("--game", choices=slugs, default=slugs[0], help="default: %(default)s")
        parser.add_argument("-n", "--games", type=arguments.count, metavar="N", help=games)
        parser.add_argument("--seed", help="the same seed gives the same games")
        parser.add_argument("--jobs", type=arguments.count, help="processes (default: each core)")
        parser.add_argument(
            "--options", type=arguments.options, default={}, metavar="JSON", help="the game's"
        )
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        self.add_limits(parser)

    def terms(self, slug: str, given: object, seed: str, options: dict[str, Any]) -> Terms:
        game = registry.game_named(slug)
        limits = (options["move_time"], options["memory"], options["nodes"])
        return Terms(game, registry.checked_options(game, given), seed, *limits)

    def jobs(self, options: dict[str, Any]) -> int:
        return min(options["jobs"] or pool.cores(), MOST_JOBS)

    def even(self, games: int) -> int:
        if games % 2:
            self.tell(f"Games are played in pairs, so {games} becomes {games + 1}.")
        return games + games % 2


def progress(total: int, unit: str, done: int = 0) -> "tqdm[Any]":
    """In a log, a line now and then. A short run leaves none there."""
    every, delay = (0.1, 0) if sys.stderr.isatty() else (10, 2)
    return tqdm(total=total, initial=done, unit=unit, smoothing=0, mininterval=every, delay=delay)


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="parlour-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)
