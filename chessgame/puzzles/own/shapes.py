"""What the calls for a teacher's own puzzles take and give."""

from typing import Any, ClassVar

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.api.inputs import Input
from club.api.schema import Output

from ...analysis.shapes import A_FEN
from ..models import LONGEST_PROMPT
from ..solving.shapes import moves_field
from .drafts import MOST_ANSWERS

AN_EPD = '6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#; c0 "Find the mate.";\n'


class PuzzleEdit(Input):
    prompt = s.CharField(max_length=LONGEST_PROMPT, allow_blank=True, required=False)
    other_answers = s.ListField(
        child=moves_field(),
        max_length=MOST_ANSWERS,
        required=False,
        help_text="Whole lines, like the solution.",
    )

    examples: ClassVar[dict[str, Any]] = {"A prompt": {"prompt": "Find the mate."}}


class NewPuzzle(PuzzleEdit):
    position = s.CharField(max_length=1000, required=False, help_text="A FEN.")
    last_move = s.CharField(
        max_length=30, required=False, help_text="The opponent's, if it is to be played first."
    )
    solution = moves_field(required=False, help_text="Both sides' moves, in UCI or SAN.")
    study = s.CharField(max_length=8, required=False)
    chapter = s.CharField(max_length=8, required=False)

    examples = {"From a position": {"position": A_FEN, "solution": ["Ra8#"]}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        is_chapter = attrs.keys() - {"prompt"} == {"study", "chapter"}
        is_position = {"position", "solution"} <= attrs.keys() - {"study", "chapter"}
        if not (is_chapter or (is_position and attrs.keys().isdisjoint({"study", "chapter"}))):
            raise s.ValidationError(
                _("Give a position and its solution, or a study and a chapter.")
            )
        return attrs


class EncodingQuery(s.Serializer[Any]):
    encoding = s.CharField(default="", allow_blank=True, max_length=40)


class PuzzleFault(Output):
    puzzle = s.IntegerField(help_text="Its number in the file.")
    line = s.IntegerField()
    detail = s.CharField()


class ImportedPuzzles(Output):
    puzzles = s.ListField(child=s.IntegerField(), help_text="Their ids, in the file's order.")
    known = s.IntegerField(help_text="How many of them the caller had already.")
    errors = PuzzleFault(many=True)  # type: ignore[assignment]
    encoding = s.CharField()
    encoding_guessed = s.BooleanField()

    examples = {
        "One": {
            **{"puzzles": [7], "known": 0, "errors": []},
            **{"encoding": "ascii", "encoding_guessed": False},
        }
    }


class PuzzleId(Output):
    id = s.IntegerField()

    examples = {"Deleted": {"id": 7}}
