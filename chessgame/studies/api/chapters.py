from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from .. import gate, selectors
from ..services import chapters
from . import inputs, outputs
from .base import OwnersCall, StudyCall, takes_pgn_or


class Chapters(OwnersCall):
    @takes_pgn_or(inputs.NewChapter, "add_chapters", "Add chapters to the end of a study")
    def post(self, request: Request, study_id: str) -> HttpResponseBase:
        """From PGN, one for each game. The Content-Type says which it is."""
        if self.has_pgn:
            return self.answer_import(study_id)
        study = chapters.add(study_id, self.user, chapters.draft(**self.sent(inputs.NewChapter)))
        return Response(gate.whole(study), 201)


class OneChapter(StudyCall):
    @served(lanes.PAGES)
    @documented(
        "chapter",
        "A chapter's tree",
        {200: answer(outputs.WholeChapter)},
        query=[inputs.ChapterQuery],
    )
    def get(self, request: Request, study_id: str, chapter_id: str) -> Response:
        """Where moves are hidden from the caller, it has only as much of the `path` as is right."""
        study = selectors.study_to_read(self.user, study_id)
        query = validate(inputs.ChapterQuery, request.query_params)
        chapter, path = selectors.find_chapter(study.id, chapter_id), query["path"]
        moves = path.split(",") if path else []
        return Response(gate.chapter_for(self.user, study, chapter, moves, query["reveal"]))


class EditChapter(OwnersCall):
    @served(lanes.PAGES)
    @documented(
        "edit_chapter",
        "Change a chapter's tree or its settings",
        {200: answer(outputs.SavedChapter), **outputs.STALE},
        sends=inputs.ChapterEdit,
    )
    def post(self, request: Request, study_id: str, chapter_id: str) -> Response:
        """The `edits` are made in order, and all or none."""
        chapter = chapters.edit(study_id, chapter_id, self.user, **self.sent(inputs.ChapterEdit))
        return Response({"id": chapter.id, "version": chapter.version})


class MoveChapter(OwnersCall):
    @served(lanes.PAGES)
    @documented(
        "move_chapter", "Give a chapter another place", outputs.STUDY, sends=inputs.ChapterPlace
    )
    def post(self, request: Request, study_id: str, chapter_id: str) -> Response:
        study = chapters.move(study_id, chapter_id, self.user, **self.sent(inputs.ChapterPlace))
        return Response(gate.whole(study))


class DeleteChapter(OwnersCall):
    @served(lanes.PAGES)
    @documented(
        "delete_chapter",
        "Delete a chapter",
        outputs.STUDY | outputs.STALE,
        sends=inputs.SeenVersion,
    )
    def post(self, request: Request, study_id: str, chapter_id: str) -> Response:
        study = chapters.delete(study_id, chapter_id, self.user, **self.sent(inputs.SeenVersion))
        return Response(gate.whole(study))
