"""A plan, laid out for the enrolment page."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from .choices import NEW, Choices, Meaning
from .layout import ROWS_ABOVE_A_HEADING
from .plans import Entry, Plan, answer_for, described
from .reading import Line

# The table is there to be recognised. Every row is listed below it.
ROWS_SHOWN, CELLS_SHOWN = 60, 3000


class Option(NamedTuple):
    value: str
    label: str
    is_chosen: bool = False


class Item(NamedTuple):
    """A row in one of the page's two lists."""

    line: Line
    # None if it is left out.
    entry: Entry | None
    answers: Sequence[Option]


def preview_of(plan: Plan, choices: Choices) -> dict[str, Any]:
    reading = plan.reading
    table, layout = reading.table, reading.layout
    entries = {entry.line.row.number: entry for entry in plan.entries}
    taken = {line.row.number for line in reading.pupils}
    items = [
        Item(line, entry, _answers(entry, choices) if entry else [])
        for line in reading.lines
        if entries or not line.is_taken
        for entry in [entries.get(line.row.number)]
    ]
    places = range(table.width)
    shown = table.rows[: min(ROWS_SHOWN, CELLS_SHOWN // len(places))]
    return {
        "plan": plan,
        "table": table,
        "layout": layout,
        "headings": _headings(plan, choices),
        "meanings": Meaning.choices,
        "columns_guessed": "" if choices.columns else ",".join(layout.columns),
        "grid": [
            (row, row.number in taken, [row.cell(place) for place in places]) for row in shown
        ],
        "more_rows": len(table.rows) - len(shown),
        # By the guess, so that a row stays under the finger that changes it.
        "likely": [item for item in items if not item.line.reason],
        "unlikely": [item for item in items if item.line.reason],
        "new": len(plan.those("new")),
        "joining": len(plan.those("joins")),
        "known": len(plan.those("known")),
        "left_out": len(reading.left_out),
        "new_classes": [place.name for place in plan.destinations if not place.school_class],
    }


def _headings(plan: Plan, choices: Choices) -> list[Option]:
    heading = plan.reading.layout.heading
    labels = {0: _("No row")} | {
        row.number: _("Row %(row)s: %(text)s") % {"row": row.number, "text": row.text[:40]}
        for row in plan.reading.table.rows[: 2 * ROWS_ABOVE_A_HEADING]
    }
    now = heading.number if heading else 0
    guessed = now if choices.heading is None else None
    return [Option("" if n == guessed else str(n), label, n == now) for n, label in labels.items()]


def _answers(entry: Entry, choices: Choices) -> list[Option]:
    """To "Who is this?", the present one first. None where nobody else has the name."""
    given = choices.who.get(entry.line.row.number, "")
    others = [Option(answer_for(pupil), described(pupil)) for pupil in entry.others]
    new = _("Someone new")
    if entry.action == "new":
        return [Option(given and NEW, new, True), *others] if others or given else []
    return [Option(given, described(entry.pupil), True), *others, Option(NEW, new)]
