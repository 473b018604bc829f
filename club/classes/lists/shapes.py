"""What the enrolment calls take and give."""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any, ClassVar, get_args

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Output
from club.base.refusals import Invalid
from club.games.playable import Json

from ..enrolment import Enrolled
from ..slips import CODE_HELP, secrets_of
from .choices import NEW, SAME_AS_ROW, Choices, Delimiter, Meaning
from .limits import MOST_COLUMNS, MOST_ROWS
from .plans import Action, Entry, Plan, answer_for

LAST_ROW = 10_000_000


def _rows(help_text: str) -> s.ListField:
    row = s.IntegerField(min_value=1, max_value=LAST_ROW)
    return s.ListField(child=row, default=list, max_length=MOST_ROWS, help_text=help_text)


class SameInput(Input):
    row = s.IntegerField(min_value=1, max_value=LAST_ROW)
    who = s.CharField(max_length=60, help_text=f"A login, or `{SAME_AS_ROW}N` for an earlier row.")


class ListInput(Input):
    text = s.CharField(required=False, trim_whitespace=False, help_text="The list, or else `file`.")
    file = s.CharField(required=False, help_text="A text file or a workbook, in base 64.")
    encoding = s.CharField(default="", max_length=40)
    sheet = s.CharField(default="", max_length=100, help_text="Its name or its number.")
    delimiter = Choice(Delimiter.values, required=False)
    heading = s.IntegerField(
        min_value=0, max_value=LAST_ROW, default=None, allow_null=True, help_text="0 for none."
    )
    columns = s.ListField(child=Choice(Meaning.values), default=list, max_length=MOST_COLUMNS)
    take = _rows("Rows to enrol, though they were left out.")
    leave_out = _rows("Rows not to enrol.")
    new = _rows("Rows that are newcomers, whoever has their names.")
    same = s.ListField(child=SameInput(), default=list, max_length=MOST_ROWS)

    examples: ClassVar[Json] = {"Pasted": {"text": "Tamsin Quill\nOdo Brack", "class": "7B"}}

    def get_fields(self) -> dict[str, Any]:
        help_text = "An id, or a name that may be new. It overrides a Class column."
        chosen = s.CharField(default="", max_length=200, help_text=help_text)
        return {**super().get_fields(), "class": chosen}


class EnrolmentInput(ListInput):
    fingerprint = s.CharField(
        required=False, max_length=64, help_text="A preview's. It accepts that preview's doubts."
    )


class ListedPupil(Output):
    row = s.IntegerField()
    full_name = s.CharField()
    login = s.CharField()
    action = s.ChoiceField(get_args(Action))
    note = s.CharField()
    could_be = s.ListField(child=s.CharField(), help_text="Other answers for `same`.")

    def get_fields(self) -> dict[str, Any]:
        return {
            **super().get_fields(),
            "class": s.CharField(allow_null=True, help_text="Its name."),
        }


class EnrolledPupil(ListedPupil):
    password = s.CharField(allow_null=True, help_text="Of a new account. It is shown only here.")
    code = s.CharField(allow_null=True, help_text=CODE_HELP)


class ListedRow(Output):
    row = s.IntegerField()
    cells = s.ListField(child=s.CharField())


class RowLeftOut(ListedRow):
    detail = s.CharField()


class ListQuery(Output):
    option = s.CharField(help_text="The field that settles it.")
    detail = s.CharField()
    row = s.IntegerField(allow_null=True)


class ListedClass(Output):
    id = s.CharField(allow_null=True, help_text="Null until it is made.")
    name = s.CharField()


_PUPIL = {
    "row": 1,
    "full_name": "Odo Brack",
    "login": "odo.brack",
    "class": "7B",
    "action": "new",
    "note": "",
    "could_be": [],
}


class ListPreview(Output):
    encoding = s.CharField(allow_null=True)
    encoding_guessed = s.BooleanField()
    sheet = s.CharField(allow_null=True)
    sheets = s.ListField(child=s.CharField())
    delimiter = s.CharField(allow_null=True)
    heading = s.IntegerField(help_text="0 for none.")
    columns = s.ListField(child=s.ChoiceField(Meaning.values))
    rows = ListedRow(many=True)
    pupils = ListedPupil(many=True)
    left_out = RowLeftOut(many=True)
    classes = ListedClass(many=True)
    doubts = ListQuery(many=True)
    problems = ListQuery(many=True, help_text="While there is one, nobody can be enrolled.")
    fingerprint = s.CharField()

    examples = {
        "One name": {
            **{"encoding": "utf-8", "encoding_guessed": False, "sheet": None, "sheets": []},
            **{"delimiter": "none", "heading": 0, "columns": ["name"]},
            "rows": [{"row": 1, "cells": ["Odo Brack"]}],
            "pupils": [_PUPIL],
            "classes": [{"id": None, "name": "7B"}],
            **{"left_out": [], "doubts": [], "problems": []},
            "fingerprint": "6f1c0e5a9b7d4c3e8a2f5b1d7c9e0a44",
        }
    }


class Enrolment(Output):
    pupils = EnrolledPupil(many=True)
    left_out = RowLeftOut(many=True)
    classes = ListedClass(many=True)

    examples = {
        "One newcomer": {
            "pupils": [{**_PUPIL, "password": "bako-timu-47", "code": "3q2-7wEjRGeT1vJx0cLbnA"}],
            "left_out": [],
            "classes": [{"id": "Xk3vPq8a", "name": "7B"}],
        }
    }


def source_in(given: Mapping[str, Any]) -> bytes | str:
    if ("text" in given) == ("file" in given):
        raise Invalid.field("text", _("Send the list as either `text` or `file`."))
    try:
        return given.get("text") or b64decode("".join(given["file"].split()), validate=True)
    except ValueError:
        raise Invalid.field("file", _("The file must be in base 64.")) from None


def choices_in(given: Mapping[str, Any]) -> Choices:
    return Choices(
        encoding=given["encoding"],
        sheet=given["sheet"],
        delimiter=given.get("delimiter", ""),
        heading=given["heading"],
        columns=[Meaning(word) for word in given["columns"]],
        take=frozenset(given["take"]),
        leave_out=frozenset(given["leave_out"]),
        school_class=given["class"],
        who=dict.fromkeys(given["new"], NEW) | {each["row"]: each["who"] for each in given["same"]},
    )


def preview(plan: Plan) -> Json:
    table, layout = plan.reading.table, plan.reading.layout
    return {
        "encoding": table.encoding or None,
        "encoding_guessed": table.encoding_is_guess,
        "sheet": table.sheet or None,
        "sheets": table.sheets,
        "delimiter": table.delimiter,
        "heading": layout.heading.number if layout.heading else 0,
        "columns": layout.columns,
        "rows": [{"row": row.number, "cells": row.cells} for row in table.rows],
        "pupils": [_pupil(entry) for entry in plan.entries],
        "left_out": _left_out(plan),
        "classes": [
            {"id": place.school_class and place.school_class.pk, "name": place.name}
            for place in plan.destinations
        ],
        "doubts": [doubt._asdict() for doubt in plan.doubts],
        "problems": [problem._asdict() for problem in plan.problems],
        "fingerprint": plan.fingerprint,
    }


def enrolment(done: Enrolled) -> Json:
    slips = {slip.user.username: slip for slip in done.slips}
    return {
        "pupils": [
            _pupil(entry) | secrets_of(slips.pop(entry.pupil.login, None))
            for entry in done.plan.entries
        ],
        "left_out": _left_out(done.plan),
        "classes": [{"id": each.pk, "name": each.name} for each in done.classes.values()],
    }


def _pupil(entry: Entry) -> Json:
    return {
        "row": entry.line.row.number,
        "full_name": entry.line.person.full_name,
        "login": entry.pupil.login,
        "class": entry.destination.name if entry.destination else None,
        "action": entry.action,
        "note": entry.note,
        "could_be": [answer_for(pupil) for pupil in entry.others],
    }


def _left_out(plan: Plan) -> list[Json]:
    return [
        {"row": line.row.number, "cells": line.row.cells, "detail": line.why_left_out}
        for line in plan.reading.left_out
    ]
