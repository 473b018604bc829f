from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.api.inputs import Choice, Input

from ...analysis.shapes import A_FEN, PositionQuery
from ...pgn.lines import LONGEST_GAME
from ...pgn.notes import COMMAND, LAST_GLYPH, SHAPE
from ...pgn.shapes import EncodingQuery
from ...trees import edits, limits
from ..models import LONGEST_NAME, SIDES

MOST_EDITS = 100
# Characters. Once encoded, a much longer one would not fit into a request's first line.
LONGEST_QUERY = 1000
UCI = r"(?:[a-h][1-8][a-h][1-8][qrbn]?|0000)"


class Limited(s.ListField):
    """A list that is too long is refused before its items are looked at."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, list) and len(data) > (self.max_length or 0):
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


def path_field(**options: Any) -> s.ListField:
    return Limited(
        child=s.RegexField(rf"^{UCI}$"),
        max_length=LONGEST_GAME,
        help_text="The moves from the chapter's start, in UCI.",
        **options,
    )


def shapes_field() -> s.ListField:
    return Limited(
        child=s.RegexField(rf"^{SHAPE.pattern}$"),
        max_length=limits.MOST_SHAPES,
        required=False,
        help_text="G, R, Y or B, and then a circle's square or an arrow's two: Rd4, Ge2e4.",
    )


def _text() -> s.CharField:
    return s.CharField(
        required=False, allow_blank=True, trim_whitespace=False, max_length=limits.LONGEST_COMMENT
    )


class Notes(Input):
    before = _text()
    comment = _text()
    glyphs = Limited(
        child=s.IntegerField(min_value=1, max_value=LAST_GLYPH),
        max_length=limits.MOST_GLYPHS,
        required=False,
    )
    shapes = shapes_field()


class NodeInput(Notes):
    parent = s.IntegerField(min_value=0, required=False)  # type: ignore[assignment]
    uci = s.CharField(max_length=10, required=False)
    aside = s.BooleanField(required=False)
    commands = Limited(child=s.RegexField(rf"^{COMMAND.pattern}$"), max_length=20, required=False)


class TreeEdit(Notes):
    type = Choice(edits.TYPES)
    path = path_field(default=list)
    move = s.CharField(max_length=30, required=False, help_text="For a `move`: in UCI or SAN.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["type"] == "move" and "move" not in attrs:
            raise s.ValidationError({"move": _("Say which move to add.")})
        return attrs


class ChapterSettings(Input):
    name = s.CharField(max_length=LONGEST_NAME, required=False)
    orientation = Choice(SIDES, required=False)
    hides_moves = s.BooleanField(required=False)


class NewChapter(ChapterSettings, PositionQuery):
    nodes = Limited(
        child=NodeInput(),
        max_length=limits.MOST_MOVES + 1,
        required=False,
        help_text="The start, and then each move with the index of its `parent`.",
    )

    examples = {"From a position": {"name": "The back rank", "position": A_FEN}}


class NewStudy(Input):
    name = s.CharField(max_length=LONGEST_NAME)
    chapter = NewChapter(required=False)

    examples = {"An empty one": {"name": "Forks"}}


class SeenVersion(Input):
    version = s.IntegerField(min_value=1, help_text="The one that the caller saw.")

    examples: dict[str, Any] = {"As seen": {"version": 1}}


class ChapterEdit(SeenVersion, ChapterSettings):
    edits = Limited(child=TreeEdit(), max_length=MOST_EDITS, required=False)

    examples = {
        "A move and its comment": {
            "version": 1,
            "edits": [
                {"type": "move", "path": [], "move": "e4"},
                {"type": "note", "path": ["e2e4"], "comment": "The centre.", "shapes": ["Gd5"]},
            ],
        }
    }


class StudyEdit(SeenVersion):
    name = s.CharField(max_length=LONGEST_NAME, required=False)
    club = s.BooleanField(required=False, help_text="Whether everyone may read it.")
    classes = Limited(
        child=s.CharField(max_length=100),
        max_length=100,
        required=False,
        help_text="The ids or names of those that may.",
    )

    examples = {"For a class": {"version": 1, "classes": ["7B"]}}


class ChapterPlace(Input):
    number = s.IntegerField(min_value=1, max_value=1000)

    examples = {"To the front": {"number": 1}}


class ImportQuery(EncodingQuery):
    name = s.CharField(
        default="", allow_blank=True, max_length=LONGEST_NAME, help_text="For a new study from PGN."
    )
    hides_moves = s.BooleanField(default=False, help_text="In every chapter from PGN.")


class ChapterQuery(s.Serializer[Any]):
    path = s.RegexField(
        rf"^{UCI}(?:,{UCI})*$",
        default="",
        allow_blank=True,
        max_length=LONGEST_QUERY,
        help_text="Where moves are hidden: those that the reader has played, with commas.",
    )
    reveal = s.BooleanField(default=False, help_text="Also the hidden move after the `path`.")


class StudiesQuery(s.Serializer[Any]):
    limit = s.IntegerField(min_value=1, max_value=200, default=50)
    offset = s.IntegerField(min_value=0, max_value=10**9, default=0)
