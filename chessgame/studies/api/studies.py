from django.http import HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from ...pgn.api import SOME_PGN
from ...pgn.export import download
from .. import gate, selectors
from ..chapter_files import write_chapter
from ..services import chapters, studies
from . import inputs, outputs
from .base import OwnersCall, StudyCall, takes_pgn_or


class Studies(StudyCall):
    @served(lanes.PAGES)
    @documented(
        "studies",
        "The studies that the caller may read",
        {200: answer(outputs.StudyPage)},
        query=[inputs.StudiesQuery],
    )
    def get(self, request: Request) -> Response:
        """The latest change first."""
        query = validate(inputs.StudiesQuery, request.query_params)
        start, end = query["offset"], query["offset"] + query["limit"]
        found = list(selectors.listed_for(self.user)[start : end + 1])
        following = replace_query_param(request.build_absolute_uri(), "offset", end)
        results = list(map(gate.summary, found[: query["limit"]]))
        return Response({"results": results, "next": following if found[len(results) :] else None})

    @takes_pgn_or(inputs.NewStudy, "create_study", "Make a study")
    def post(self, request: Request) -> HttpResponseBase:
        """From PGN, it has a chapter for each game. The Content-Type says which it is."""
        if self.has_pgn:
            return self.answer_import()
        sent = self.sent(inputs.NewStudy)
        study = studies.create(self.user, sent["name"], chapters.draft(**sent.get("chapter", {})))
        return Response(gate.whole(study), 201)


class OneStudy(StudyCall):
    @served(lanes.PAGES)
    @documented("study", "A study, and the headings of its chapters", outputs.STUDY)
    def get(self, request: Request, study_id: str) -> Response:
        return Response(gate.whole(selectors.study_to_read(self.user, study_id)))


class StudyPgn(StudyCall):
    @served(lanes.BULK)
    @documented("study_pgn", "A study's chapters as PGN, in order", SOME_PGN)
    def get(self, request: Request, study_id: str) -> HttpResponseBase:
        """A chapter whose moves are hidden from the caller has only its start."""
        user, study = self.user, selectors.study_to_read(self.user, study_id)
        ids = list(study.chapters.values_list("pk", flat=True))
        texts = (
            write_chapter(study, chapter, gate.tree_for(user, study, chapter)) + "\n\n"
            for chapter_id in ids
            for chapter in study.chapters.filter(pk=chapter_id)
        )
        return download(texts, f"study-{study.id}")


class EditStudy(OwnersCall):
    @served(lanes.PAGES)
    @documented(
        "edit_study",
        "Rename or share a study",
        outputs.STUDY | outputs.STALE,
        sends=inputs.StudyEdit,
    )
    def post(self, request: Request, study_id: str) -> Response:
        study = studies.edit(study_id, self.user, **self.sent(inputs.StudyEdit))
        return Response(gate.whole(study))


class Unshare(StudyCall):
    @served(lanes.PAGES)
    @documented("unshare_study", "Make a study private", {200: answer(outputs.StudyId)})
    def post(self, request: Request, study_id: str) -> Response:
        """Its owner's teachers and organisers may too."""
        return Response({"id": studies.unshare(study_id, self.user).id})


class DeleteStudy(OwnersCall):
    @served(lanes.PAGES)
    @documented("delete_study", "Delete a study", {200: answer(outputs.StudyId)})
    def post(self, request: Request, study_id: str) -> Response:
        studies.delete(study_id, self.user)
        return Response({"id": study_id})
