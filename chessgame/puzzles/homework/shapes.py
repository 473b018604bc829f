"""What the calls for sets and homework take and give."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Output

from ..models import LONGEST_NAME, Result
from ..solving.shapes import A_PUZZLE, Puzzle, puzzle_id
from ..themes import DIFFICULTIES, THEMES
from .sets import MOST_PUZZLES

A_SET = {"id": "b7Kq2mXa", "name": "Mates", "owner": "ms.reed", "own_mistakes": False, "size": 1}
SOME_HOMEWORK = {
    **{"id": "Zp3dE9wL", "name": "Mates", "set": "b7Kq2mXa"},
    **{"class": {"id": "Hn4tR8cV", "name": "7B"}, "due": "2026-10-09", "time_zone": "UTC"},
}
A_CELL = {"puzzle": 7, "result": "later", "late": False, "gave_up": False, "wrong": [["a1a7"]]}


def ids_field(**options: Any) -> s.ListField:
    return s.ListField(child=puzzle_id(), max_length=MOST_PUZZLES, required=False, **options)


class ForAClass(Input):
    """`class` is no name for an attribute."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        return {"class" if name == "class_field" else name: each for name, each in fields.items()}


class NewSet(ForAClass):
    name = s.CharField(max_length=LONGEST_NAME, allow_blank=True, required=False)
    puzzles = ids_field(help_text="For a set by hand.")
    own_mistakes = s.BooleanField(required=False, help_text="Each pupil gets theirs.")
    theme = Choice(list(THEMES), required=False)
    difficulty = Choice(list(DIFFICULTIES), required=False)
    class_field = s.CharField(
        max_length=60, required=False, help_text="The class that the puzzles are to suit."
    )
    size = s.IntegerField(min_value=1, max_value=MOST_PUZZLES, required=False)

    examples = {"By theme": {"theme": "fork", "difficulty": "easy", "size": 6}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        is_themed = "theme" in attrs or "difficulty" in attrs
        if ("puzzles" in attrs) + attrs.get("own_mistakes", False) + is_themed > 1:
            detail = _("A set is by hand, by theme, or of pupils’ own mistakes. Choose one.")
            raise s.ValidationError(detail)
        return attrs


class SetEdit(Input):
    name = s.CharField(max_length=LONGEST_NAME, required=False)
    puzzles = ids_field(help_text="All of them, in order.")
    add = ids_field()
    remove = ids_field()

    examples = {"A new name": {"name": "Mates"}}


class NewHomework(ForAClass):
    set = s.CharField(max_length=8)
    class_field = s.CharField(max_length=60, help_text="Its id or name.")
    due = s.DateField(help_text="Until the end of this day in the club's time zone.")

    examples = {"For Friday": {"set": "b7Kq2mXa", "class": "7B", "due": "2026-10-09"}}


class SetSummary(Output):
    id = s.CharField()
    name = s.CharField()
    owner = s.CharField()
    own_mistakes = s.BooleanField()
    size = s.IntegerField()


class PuzzleSets(Output):
    results = SetSummary(many=True)

    examples = {"One": {"results": [A_SET]}}


class WholeSet(SetSummary):
    puzzles = Puzzle(many=True)

    examples = {"One puzzle": {**A_SET, "puzzles": [A_PUZZLE]}}


class Gone(Output):
    id = s.CharField()

    examples = {"Done": {"id": "b7Kq2mXa"}}


class HomeworkClass(Output):
    id = s.CharField()
    name = s.CharField()


class HomeworkSummary(Output):
    id = s.CharField()
    name = s.CharField()
    set = s.CharField()
    due = s.DateField()
    time_zone = s.CharField()

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "class": HomeworkClass()}


class HomeworkList(Output):
    results = HomeworkSummary(many=True)

    examples = {"One": {"results": [SOME_HOMEWORK]}}


class HomeworkCell(Output):
    puzzle = s.IntegerField()
    result = s.ChoiceField(Result.values)
    late = s.BooleanField()
    gave_up = s.BooleanField()
    wrong = s.ListField(
        child=s.ListField(child=s.CharField()), help_text="Lines in UCI that end in a wrong move."
    )


class HomeworkRow(Output):
    name = s.CharField()
    cells = HomeworkCell(many=True)


class WholeHomework(HomeworkSummary):
    pupils = HomeworkRow(many=True, help_text="For a pupil, only their own.")

    examples = {"One pupil": {**SOME_HOMEWORK, "pupils": [{"name": "ana", "cells": [A_CELL]}]}}


class ThemeGap(Output):
    theme = s.CharField()
    pupils = s.IntegerField(help_text="How many missed it.")
    month = s.DateField()


class ClassLearner(Output):
    name = s.CharField()
    rating = s.IntegerField(allow_null=True)
    tried = s.IntegerField()
    solved = s.IntegerField()
    first_steps = s.IntegerField(help_text="How many they have done.")


class ClassProgress(Output):
    to_teach = ThemeGap(many=True)
    pupils = ClassLearner(many=True)

    examples = {
        "One pupil": {
            "to_teach": [{"theme": "fork", "pupils": 1, "month": "2026-10-01"}],
            "pupils": [{"name": "ana", "rating": 760, "tried": 3, "solved": 1, "first_steps": 4}],
        }
    }
