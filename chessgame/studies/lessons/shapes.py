"""What a lesson's calls take and give."""

from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Error, Output

from ...analysis.shapes import A_FEN, LineMove, Step, TreeNode
from ..api.inputs import path_field, shapes_field
from ..models import SIDES


class StartInput(Input):
    study = s.CharField(max_length=8)
    chapter = s.CharField(max_length=8, required=False)

    examples = {"From its start": {"study": "sT7dY2aB"}}


class ShowInput(Input):
    chapter = s.CharField(max_length=8)
    path = path_field(default=list)
    shapes = shapes_field()
    comments = s.BooleanField(required=False, help_text="Whether the class reads them from now on.")
    orientation = Choice(SIDES, required=False)

    examples = {"With an arrow": {"chapter": "cH4pT3r1", "path": ["e2e4"], "shapes": ["Gg1f3"]}}


class AnswerInput(Input):
    question = s.IntegerField(help_text="Its `number`.")
    move = s.CharField(max_length=30, help_text="In UCI or SAN.")

    examples = {"A move": {"question": 1, "move": "Ra8"}}


class LessonBoard(Output):
    title = s.CharField()
    chapter = s.CharField(help_text="Its name.")
    revision = s.IntegerField(help_text="The chapter's `version`.")
    comments = s.BooleanField()
    rules = s.CharField()
    orientation = s.ChoiceField(SIDES)
    position = TreeNode()


class LessonPupil(Output):
    name = s.CharField()
    full_name = s.CharField()
    here = s.BooleanField()


class TalliedMove(LineMove):
    count = s.IntegerField()
    pupils = LessonPupil(many=True, required=False, help_text="For a teacher.")


class Question(Output):
    number = s.IntegerField()
    status = s.ChoiceField(["open", "revealed"])
    moves = Step(many=True, help_text="Every legal move.")
    tally = TalliedMove(many=True, allow_null=True, help_text="For a pupil, once it is revealed.")
    answer = s.CharField(required=False, allow_null=True, help_text="A pupil's own, in UCI.")
    answered = s.IntegerField(required=False)
    size = s.IntegerField(required=False, help_text="How many pupils the class has.")
    waiting = LessonPupil(many=True, required=False, help_text="For a teacher.")


class LessonView(Output):
    id = s.CharField(help_text="The class's.")
    version = s.IntegerField()
    live = s.BooleanField()
    board = LessonBoard(allow_null=True)
    question = Question(allow_null=True)
    study = s.CharField(required=False, help_text="For a teacher, as are `chapter` and `path`.")
    chapter = s.CharField(required=False)
    path = s.ListField(child=s.CharField(), required=False)

    examples = {
        "A pupil's": {
            "id": "cL4sS7bB",
            "version": 3,
            "live": True,
            "board": {
                "title": "Mates",
                "chapter": "The back rank",
                "revision": 1,
                "comments": True,
                "rules": "standard",
                "orientation": "white",
                "position": {"fen": A_FEN, "comment": "Find the mate."},
            },
            "question": None,
        }
    }


class LessonConflict(Error):
    examples = {"Too late": {"code": "not_now", "detail": "That question is over."}}
