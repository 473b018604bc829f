from rest_framework import serializers as s

from club.api.schema import Error, Output, answer

from ...analysis.shapes import SOME_NODES, TreeNode
from ...pgn.shapes import ImportFault
from ..models import SIDES

A_HEADING = {
    "id": "cH4pT3r1",
    "name": "The back rank",
    "rules": "standard",
    "orientation": "white",
    "hides_moves": False,
    "version": 1,
}
A_SUMMARY = {
    "id": "sT7dY2aB",
    "name": "Mates",
    "owner": "ana",
    "club": False,
    "classes": [],
    "version": 1,
    "changed_at": "2026-03-02T10:45:00Z",
}
A_STUDY = {**A_SUMMARY, "chapters": [A_HEADING]}


class SharedClass(Output):
    id = s.CharField()
    name = s.CharField()


class StudySummary(Output):
    id = s.CharField()
    name = s.CharField()
    owner = s.CharField()
    club = s.BooleanField(help_text="Whether everyone may read it.")
    classes = SharedClass(many=True)
    version = s.IntegerField()
    changed_at = s.DateTimeField()


class StudyPage(Output):
    results = StudySummary(many=True)
    next = s.CharField(allow_null=True)

    examples = {"One": {"results": [A_SUMMARY], "next": None}}


class ChapterHeading(Output):
    id = s.CharField()
    name = s.CharField()
    rules = s.CharField()
    orientation = s.ChoiceField(SIDES)
    hides_moves = s.BooleanField()
    version = s.IntegerField()


class WholeStudy(StudySummary):
    chapters = ChapterHeading(many=True)

    examples = {"One chapter": A_STUDY}


class MadeStudy(WholeStudy):
    encoding = s.CharField(required=False)
    encoding_guessed = s.BooleanField(required=False)

    def get_fields(self) -> dict[str, s.Field]:  # type: ignore[type-arg]
        left_out = ImportFault(many=True, required=False, help_text="From PGN: the games left out.")
        return {**super().get_fields(), "errors": left_out}


class WholeChapter(ChapterHeading):
    nodes = TreeNode(many=True)

    examples = {"One move": {**A_HEADING, "nodes": SOME_NODES}}


class SavedChapter(Output):
    id = s.CharField()
    version = s.IntegerField()

    examples = {"Saved": {"id": A_HEADING["id"], "version": 2}}


class StudyId(Output):
    id = s.CharField()

    examples = {"Done": {"id": A_SUMMARY["id"]}}


class StaleEdit(Error):
    study = WholeStudy(required=False)
    chapter = WholeChapter(required=False)

    examples = {"Too late": {"code": "stale_version", "detail": "Look again.", "study": A_STUDY}}


STUDY = {200: answer(WholeStudy)}
STALE = {409: answer(StaleEdit, "stale_version, with what is stored now")}
