import re
import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError
from django.template.loader import render_to_string

from club.base.commands import ParlourCommand
from club.base.refusals import Invalid
from club.classes.enrolment import Enrolled, enrol
from club.classes.lists.choices import NEW, SAME_AS_ROW, Choices, Delimiter, Meaning, Query
from club.classes.lists.headings import is_staff_role
from club.classes.lists.limits import LARGEST_FILE
from club.classes.lists.plans import Entry, Plan, answer_for, plan_for
from club.classes.lists.reading import about_row, read
from club.classes.lists.tables import read_table

# What to give, by the choice that settles a doubt.
ADVICE = {
    "encoding": "Give --encoding NAME, such as mac_roman, windows-1250 or utf-8.",
    "sheet": "Give --sheet NAME.",
    "delimiter": "Give --delimiter run for two pupils, or --delimiter none for one.",
    "heading": "Give --heading ROW, or --heading 0 if there is none.",
    "columns": "Give --columns, with a word for each column, such as --columns {columns}.",
    "take": "Give --take {row} or --leave-out {row}.",
    "leave_out": "Mend it, or give --leave-out {row}.",
    "same": "Give --same {row}=LOGIN or --new {row}.",
    "class": "Give --class NAME.",
}
DELIMITERS = {",": "comma", ";": "semicolon", "\t": "tab", "\\t": "tab", "|": "bar"}


def rows(text: str) -> list[int]:
    spans = [re.fullmatch(r"(\d{1,6})(?:-(\d{1,6}))?", part.strip()) for part in text.split(",")]
    if not all(spans):
        raise ArgumentTypeError("give the rows' numbers, such as 2,5-7")
    return [n for s in spans if s for n in range(int(s[1]), int(s[2] or s[1]) + 1)]


def columns(text: str) -> list[Meaning]:
    words = [word.strip().lower().strip("-") or "ignore" for word in text.split(",")]
    if set(words) - set(Meaning.values):
        raise ArgumentTypeError(f"give a word for each column, from {', '.join(Meaning.values)}")
    return [Meaning(word) for word in words]


def same(text: str) -> tuple[int, str]:
    if not (found := re.fullmatch(r"(\d{1,6})=(.+)", text)):
        raise ArgumentTypeError(f"give ROW=LOGIN, or ROW={SAME_AS_ROW}N for an earlier row")
    return int(found[1]), found[2]


class Command(ParlourCommand):
    help = "Make an account for each newcomer in a class list, and print the passwords."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("file", type=Path, help="CSV, a workbook, or a name on each line")
        add("--class", default="", metavar="NAME", help="for everyone; made if it is new")
        add("--preview", action="store_true", help="show the accounts, make none")
        add("--slips", type=Path, help="also write printable slips to this HTML file")
        add("--url", default=settings.PUBLIC_URL, help="the address for the slips")
        add = parser.add_argument_group("where the list is misread").add_argument
        add("--encoding", default="", metavar="NAME", help="such as windows-1251 or gbk")
        add("--sheet", default="", metavar="NAME", help="a workbook's, or its number")
        add("--delimiter", type=lambda sign: DELIMITERS.get(sign, sign), choices=Delimiter.values)
        add("--heading", type=int, metavar="ROW", help="0 if there is none")
        add("--columns", type=columns, default=[], help=f"each of: {', '.join(Meaning.values)}")
        many: dict[str, Any] = {"type": rows, "action": "extend", "default": [], "metavar": "ROWS"}
        add("--take", **many, help="enrol these after all, such as 2,5-7")
        add("--leave-out", **many, help="do not enrol these")
        add("--new", **many, help="these are newcomers, whoever has their names")
        add(
            "--same",
            type=same,
            action="append",
            default=[],
            metavar="ROW=LOGIN",
            help=f"this row is that account, or with ROW={SAME_AS_ROW}N the pupil in row N",
        )

    def handle(
        self, *args: Any, file: Path, preview: bool, slips: Path | None, **options: Any
    ) -> None:
        choices = _choices(options)
        plan = _plan(file, choices)
        self.tell_reading(plan)
        if queries := [*plan.problems, *plan.doubts]:
            raise _refused(queries, plan.reading.layout.columns)
        self.tell_decisions(plan)
        asks = sys.stdin is not None and sys.stdin.isatty()
        if preview or asks:
            for pupil in dict.fromkeys(entry.pupil for entry in plan.entries):
                full_name = pupil.first_line.person.full_name
                self.stdout.write(f"{full_name}\t{pupil.login}")
        count = len(plan.entries) - len(plan.those("known"))
        if preview or (asks and count and input(f"Enrol {count}? [y/N] ").lower() != "y"):
            return
        with ExitStack() as files:
            # Opened first, as passwords cannot be shown a second time. But a list that has no
            # newcomers must not wipe the slips of the first time.
            is_needed = slips and plan.those("new")
            page = slips and is_needed and files.enter_context(slips.open("w", encoding="utf-8"))
            done = enrol(None, plan.reading, choices, plan.fingerprint)
            for user, password, _code in done.slips:
                self.stdout.write(f"{user.full_name}\t{user.username}\t{password}")
            if page:
                page.write(_slips_file(done, options["url"]))

    def tell(self, text: str) -> None:
        # It is no error, so it is not coloured as one.
        self.stderr.write(text, style_func=str)

    def tell_reading(self, plan: Plan) -> None:
        table, layout = plan.reading.table, plan.reading.layout
        doubt = ", which is a guess. If names look wrong, give --encoding"
        if table.sheet:
            self.tell(f"Read the sheet {table.sheet}.")
        else:
            self.tell(f"Read as {table.encoding}{doubt if table.encoding_is_guess else ''}.")
        heading = f"The heading is row {layout.heading.number}" if layout.heading else "No heading"
        self.tell(f"{heading}. Columns: {_spelt(layout.columns)}.")
        for line in plan.reading.left_out:
            self.tell(f"Left out: {about_row(line.row, line.row.text, line.why_left_out)}")

    def tell_decisions(self, plan: Plan) -> None:
        for entry in plan.entries:
            if note := entry.note:
                told = about_row(entry.line.row, entry.line.person.name, note)
                self.tell(f"{told}{_way_to_change(entry)}")
        if plan.overrides_column:
            self.tell("--class is used in place of the Class column.")
        for place in plan.destinations:
            count = sum(entry.destination == place for entry in plan.entries)
            self.tell(f"{'Class' if place.school_class else 'New class'} {place.name}: {count}.")
        new, joining = len(plan.those("new")), len(plan.those("joins"))
        self.tell(f"New accounts: {new}. Joining a class with one they have: {joining}.")


def _choices(options: Mapping[str, Any]) -> Choices:
    return Choices(
        encoding=options["encoding"],
        sheet=options["sheet"],
        delimiter=options["delimiter"] or "",
        heading=options["heading"],
        columns=options["columns"],
        take=frozenset(options["take"]),
        leave_out=frozenset(options["leave_out"]),
        school_class=options["class"],
        who=dict.fromkeys(options["new"], NEW) | dict(options["same"]),
    )


def _plan(file: Path, choices: Choices) -> Plan:
    with file.open("rb") as stream:
        data = stream.read(LARGEST_FILE + 1)
    try:
        return plan_for(None, read(read_table(data, choices), choices), choices)
    except Invalid as refusal:
        option = "encoding" if "encoding" in refusal.detail else next(iter(refusal.extra["fields"]))
        raise _refused([Query(option, refusal.detail)], []) from None


def _refused(queries: Sequence[Query], guessed: Sequence[Meaning]) -> CommandError:
    example = _spelt(guessed) if set(guessed) - {Meaning.IGNORE} else "first,last"
    advised = [
        f"{detail} {ADVICE.get(option, '').format(row=row or 'ROW', columns=example)}".strip()
        for option, detail, row in queries
    ]
    return CommandError("\n".join(["Nobody was enrolled.", *advised]))


def _spelt(meanings: Sequence[Meaning]) -> str:
    return re.sub(r"(,ignore)+$", "", ",".join(meanings))


def _way_to_change(entry: Entry) -> str:
    row = entry.line.row.number
    if is_staff_role(entry.line.person.role):
        return f" If this is no pupil, give --leave-out {row}."
    if entry.action == "new" and entry.others:
        return f" If they are one, give --same {row}={answer_for(entry.others[0])}."
    return f" If this is someone else, give --new {row}." if entry.action == "joins" else ""


def _slips_file(done: Enrolled, address: str) -> str:
    # A file has no server to fetch a style sheet from.
    style = Path(str(finders.find("club/css/slips.css"))).read_text()
    context = {"slips": done.slips, "classes": done.classes, "address": address, "style": style}
    return render_to_string("desk/slips.html", context)
