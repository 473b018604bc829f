from django.http import HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate
from club.api.schema import answer, documented
from club.base.refusals import Unavailable
from club.jobs.answers import answer_at_end
from club.server import lanes
from club.server.serving import served

from ...pgn.api import uploaded
from .. import access, gate
from ..calls import TeachersCall
from ..solving import api as solving
from ..solving.shapes import Puzzle
from . import importing, services, shapes
from .drafts import Draft

TEXT = "text/plain"


class Puzzles(solving.Puzzles):
    @served(lanes.PAGES)
    @documented(
        "create_puzzle",
        "As a teacher, make a puzzle",
        {200: answer(Puzzle, "The caller had it already"), 201: answer(Puzzle)},
        sends=shapes.NewPuzzle,
    )
    def post(self, request: Request) -> Response:
        """An engine then looks for a second solution, which its `answer` tells of."""
        access.require_teacher(self.user)
        sent = self.sent(shapes.NewPuzzle)
        if "study" in sent:
            draft = services.draft_of_chapter(self.user, sent.pop("study"), sent.pop("chapter"))
            draft = draft._replace(**sent)
        else:
            draft = Draft(**sent)
        puzzle, is_new = services.create(self.user, draft.fields())
        return Response(gate.question(puzzle, self.user), 201 if is_new else 200)


class Imports(TeachersCall):
    @served(lanes.UPLOADS, largest_body=importing.LARGEST_FILE)
    @extend_schema(
        examples=[OpenApiExample("EPD", shapes.AN_EPD, media_type=TEXT, request_only=True)]
    )
    @documented(
        "import_puzzles",
        "As a teacher, make puzzles from PGN or EPD",
        {201: answer(shapes.ImportedPuzzles)},
        sends={TEXT: {"type": "string"}},
        query=[shapes.EncodingQuery],
    )
    def post(self, request: Request) -> HttpResponse:
        raw, query = request._request, validate(shapes.EncodingQuery, request.query_params)
        job = importing.start_import(self.user, uploaded(raw), **query)
        stopped = Unavailable(_("The import stopped part way. Try again."))
        return answer_at_end(
            raw, job, lambda done: JsonResponse(done.state["report"], status=201), stopped
        )


class EditPuzzle(TeachersCall):
    @served(lanes.PAGES)
    @documented(
        "edit_puzzle",
        "Change a puzzle's prompt, or its other answers",
        {200: answer(Puzzle)},
        sends=shapes.PuzzleEdit,
    )
    def post(self, request: Request, puzzle_id: int) -> Response:
        puzzle = services.edit(puzzle_id, self.user, **self.sent(shapes.PuzzleEdit))
        return Response(gate.question(puzzle, self.user))


class DeletePuzzle(TeachersCall):
    @served(lanes.PAGES)
    @documented(
        "delete_puzzle", "Delete a puzzle that is in no set", {200: answer(shapes.PuzzleId)}
    )
    def post(self, request: Request, puzzle_id: int) -> Response:
        services.delete(puzzle_id, self.user)
        return Response({"id": puzzle_id})
