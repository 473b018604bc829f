"""Making, reading and keeping classes."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from .. import report, selectors
from ..services import founding, keeping
from . import outputs
from .base import A_CLASS, ClassCall
from .inputs import ClassNameInput, PeriodQuery, RestoreInput


class Classes(APIView):
    @served(lanes.PAGES)
    @documented("list_classes", "The classes that you run", {200: answer(outputs.ClassList)})
    def get(self, request: Request) -> Response:
        classes = selectors.overview(caller(request))
        return Response({"results": [outputs.heading(each) for each in classes]})

    @served(lanes.PAGES)
    @documented(
        "create_class", "Make a class, which you teach", {201: A_CLASS[200]}, sends=ClassNameInput
    )
    def post(self, request: Request) -> Response:
        selectors.require_teacher(caller(request))
        made = founding.create_class(caller(request), **validate(ClassNameInput, request.data))
        return Response(outputs.whole(made), 201)


class OneClass(ClassCall):
    @served(lanes.PAGES)
    @documented("get_class", "A class, its pupils and who is here", A_CLASS)
    def get(self, request: Request, class_id: str) -> Response:
        return Response(outputs.whole(self.school_class))


class Report(ClassCall):
    @served(lanes.PAGES)
    @documented(
        "class_report",
        "Each pupil's results over a period",
        {200: answer(outputs.ClassReport)},
        query=[PeriodQuery],
    )
    def get(self, request: Request, class_id: str) -> Response:
        lines = report.lines(self.school_class, **validate(PeriodQuery, request.query_params))
        return Response({"results": [outputs.reported(line) for line in lines]})


class Rename(ClassCall):
    @served(lanes.PAGES)
    @documented("rename_class", "Rename a class", A_CLASS, sends=ClassNameInput)
    def post(self, request: Request, class_id: str) -> Response:
        keeping.rename(class_id, self.user, **self.sent(ClassNameInput))
        return self.show()


class Archive(ClassCall):
    @served(lanes.PAGES)
    @documented("archive_class", "Archive a class", A_CLASS)
    def post(self, request: Request, class_id: str) -> Response:
        keeping.archive(class_id, self.user)
        return self.show()


class Restore(ClassCall):
    organisers_only = True

    @served(lanes.PAGES)
    @documented("restore_class", "Organisers: restore a class", A_CLASS, sends=RestoreInput)
    def post(self, request: Request, class_id: str) -> Response:
        keeping.restore(class_id, self.user, **self.sent(RestoreInput))
        return self.show()
