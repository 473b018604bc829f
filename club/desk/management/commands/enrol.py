import sys
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError
from django.template.loader import render_to_string

from club.base.commands import ParlourCommand
from club.base.text_files import read_file
from club.classes import enrolment
from club.classes.lists.class_list import read_class_list


class Command(ParlourCommand):
    help = "Make an account for each name in a CSV file, and print the passwords."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--encoding", default="", metavar="NAME", help="the file's, such as windows-1251 or gbk"
        )
        parser.add_argument("--preview", action="store_true", help="show the accounts, make none")
        parser.add_argument(
            "--slips", type=Path, help="also write printable slips to this HTML file"
        )
        parser.add_argument("--url", default=settings.PUBLIC_URL, help="the address for the slips")

    def handle(
        self, *args: Any, file: Path, preview: bool, slips: Path | None, **options: Any
    ) -> None:
        with ExitStack() as files:
            pupils = read_class_list(self.read(file, options["encoding"]))
            if found := enrolment.problems(pupils):
                raise CommandError("\n".join(["Nobody was enrolled.", *found]))
            asks = sys.stdin is not None and sys.stdin.isatty()
            if preview or asks:
                for pupil in pupils:
                    self.stdout.write(f"{pupil.full_name}\t{pupil.username}")
            if preview or (asks and input(f"Enrol these {len(pupils)}? [y/N] ").lower() != "y"):
                return
            # Opened first: passwords cannot be shown a second time.
            page = slips and files.enter_context(slips.open("w", encoding="utf-8"))
            made = enrolment.enrol(pupils)
            for user, password in made:
                self.stdout.write(f"{user.full_name}\t{user.username}\t{password}")
            if page:
                # A file has no server to fetch a style sheet from.
                style = Path(str(finders.find("club/css/slips.css"))).read_text()
                context = {"slips": made, "address": options["url"], "style": style}
                page.write(render_to_string("desk/slips.html", context))

    def read(self, file: Path, encoding: str) -> str:
        read = read_file(file.read_bytes(), "CSV", encoding)
        doubt = ", which is a guess. If names look wrong, give --encoding" if read.is_guess else ""
        # It is no error, so it is not coloured as one.
        self.stderr.write(f"Read as {read.encoding}{doubt}.", style_func=str)
        return read.text
