from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from ..enrolment import enrol
from . import shapes
from .choices import Choices
from .limits import LARGEST_REQUEST
from .plans import plan_for, require_teacher
from .reading import Reading, read
from .tables import read_table


def _read(
    request: Request, kind: type[shapes.ListInput]
) -> tuple[Reading, Choices, dict[str, Any]]:
    # Before the work of reading a file.
    require_teacher(caller(request))
    given = validate(kind, request.data)
    choices = shapes.choices_in(given)
    return read(read_table(shapes.source_in(given), choices), choices), choices, given


class Preview(APIView):
    @served(lanes.ENROLMENT, largest_body=LARGEST_REQUEST)
    @documented(
        "preview_enrolment",
        "How a class list is read, and what enrolling it would do",
        {200: answer(shapes.ListPreview)},
        sends=shapes.ListInput,
    )
    def post(self, request: Request) -> Response:
        reading, choices, _given = _read(request, shapes.ListInput)
        return Response(shapes.preview(plan_for(caller(request), reading, choices)))


class Enrolments(APIView):
    @served(lanes.ENROLMENT, largest_body=LARGEST_REQUEST)
    @documented(
        "enrol",
        "Enrol a class list's newcomers",
        {201: answer(shapes.Enrolment)},
        sends=shapes.EnrolmentInput,
    )
    def post(self, request: Request) -> Response:
        """Without a `fingerprint`, a doubt is refused, under the field that settles it."""
        reading, choices, given = _read(request, shapes.EnrolmentInput)
        done = enrol(caller(request), reading, choices, given.get("fingerprint"))
        return Response(shapes.enrolment(done), 201)
