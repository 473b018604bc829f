"""What the PGN calls take and give."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.api.inputs import Input
from club.api.schema import Output
from club.games.imports import LONGEST_SEARCH

from .stored_file import MOST_GAMES

A_LISTED_GAME = {"id": "aB3dE5fG", "white": "ana", "black": "?"}
A_REPORT = {
    "games": [A_LISTED_GAME],
    "known": 0,
    "errors": [],
    "warnings": [],
    "encoding": "utf-8",
    "encoding_guessed": False,
}


class ExportQuery(s.Serializer[Any]):
    player = s.CharField(required=False, max_length=60)
    tournament = s.CharField(required=False, max_length=8)
    imported = s.BooleanField(default=False, help_text="The caller's imported games.")


class EncodingQuery(s.Serializer[Any]):
    encoding = s.CharField(
        default="",
        allow_blank=True,
        max_length=40,
        help_text="The file's, such as windows-1251 or gbk. Without it, it is worked out.",
    )


class ImportedGame(Output):
    id = s.CharField()
    white = s.CharField()
    black = s.CharField()


class ImportFault(Output):
    game = s.IntegerField(help_text="Its place in the file, from 1.")
    line = s.IntegerField()
    detail = s.CharField()


class ImportReport(Output):
    games = ImportedGame(many=True)
    known = s.IntegerField(help_text="How many of them had been imported before.")
    warnings = ImportFault(many=True, help_text="Games that arrived, but not whole.")
    encoding = s.CharField(allow_null=True, help_text="What the file was read as.")
    encoding_guessed = s.BooleanField(help_text="If so, check the names.")

    examples = {"One game": A_REPORT}

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "errors": ImportFault(many=True)}


class KeptReport(ImportReport):
    problem = s.CharField(allow_null=True, help_text="Why it came to nothing, or stopped.")
    added = s.ListField(child=s.CharField(), help_text="Ids of its new games that are still here.")
    deleted = s.ListField(child=s.CharField(), help_text="Ids of its games that have gone since.")


class LatestImport(Output):
    reading = s.BooleanField(help_text="An import has not ended yet.")
    report = KeptReport(allow_null=True)

    examples = {
        "One game": {
            "reading": False,
            "report": {**A_REPORT, "problem": None, "added": ["aB3dE5fG"], "deleted": []},
        }
    }


class Progress(Output):
    done = s.IntegerField()
    total = s.IntegerField(help_text="0 when no import is being read.")

    examples = {"Half way": {"done": 500, "total": 1000}}


class FoundImport(ImportedGame):
    result = s.CharField(help_text="As in PGN.")
    tags = s.DictField(child=s.CharField(allow_blank=True), help_text="As in its file.")


class FoundImports(Output):
    results = FoundImport(many=True)
    next = s.CharField(allow_null=True, help_text="The address of the next page.")

    examples = {
        "One game": {
            "results": [{**A_LISTED_GAME, "result": "1-0", "tags": {"Date": "2026.04.11"}}],
            "next": None,
        }
    }


class Deletion(Input):
    games = s.ListField(child=s.CharField(max_length=8), required=False, max_length=MOST_GAMES)
    search = s.CharField(required=False, max_length=LONGEST_SEARCH, help_text="All that it finds.")
    all = s.BooleanField(default=False)
    until = s.DateTimeField(required=False, help_text="Spares the games imported after this.")

    examples = {"By id": {"games": ["aB3dE5fG"]}, "By search": {"search": "heron 2026"}}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("games" in attrs) + ("search" in attrs) + attrs["all"] != 1:
            raise s.ValidationError(_("Give one of games, search, and all: true."))
        return attrs


class Deleted(Output):
    deleted = s.IntegerField()

    examples = {"One game": {"deleted": 1}}
