from collections.abc import Callable
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework.request import Request

from club.accounts.calls import AccountCall
from club.api.inputs import Input, validate
from club.api.schema import answer, documented
from club.base.refusals import Unavailable
from club.jobs.answers import answer_at_end
from club.jobs.models import Job
from club.receipts.keys import key_of
from club.server import lanes
from club.server.serving import served

from ...pgn.api import A_GAME, uploaded
from ...pgn.export import PGN
from .. import gate, importing, selectors
from ..models import Study
from .inputs import ImportQuery
from .outputs import MadeStudy

JSON = "application/json"
FILE_TYPES = (PGN, "application/vnd.chess-pgn", "multipart/form-data")


def takes_pgn_or(shape: type[Input], name: str, summary: str) -> Callable[[Any], Any]:
    examples = [OpenApiExample("A game", A_GAME, media_type=PGN, request_only=True)]
    examples += [
        OpenApiExample(title, value, media_type=JSON, request_only=True)
        for title, value in getattr(shape, "examples", {}).items()
    ]
    sends = {PGN: {"type": "string"}, JSON: shape}
    describe = documented(name, summary, {201: answer(MadeStudy)}, sends=sends, query=[ImportQuery])
    serve = served(lanes.UPLOADS, largest_body=importing.LARGEST_FILE)
    return lambda method: serve(extend_schema(examples=examples)(describe(method)))


class StudyCall(AccountCall):
    @property
    def has_pgn(self) -> bool:
        return self.request._request.content_type in FILE_TYPES

    def answer_import(self, study_id: str = "") -> HttpResponse:
        """A promised answer leaves no receipt, so the job itself goes by the request's key."""
        raw, query = self.request._request, validate(ImportQuery, self.request.query_params)
        key = found.digest[:40] if (found := key_of(raw)) else ""
        job = importing.start_import(self.user, uploaded(raw), key, study_id, **query)
        stopped = Unavailable(_("The import stopped part way. Try again."))
        return answer_at_end(raw, job, _report, stopped)


class OwnersCall(StudyCall):
    """Anyone else is refused before anything that they sent is read."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.allowed_methods:
            selectors.study_to_change(self.user, kwargs["study_id"])


def _report(job: Job) -> HttpResponse:
    study = Study.objects.filter(pk=job.state["study"]).first()
    if study is None:
        return selectors.no_such_study().as_response()
    told = {name: job.state[name] for name in ("errors", "encoding", "encoding_guessed")}
    return JsonResponse(gate.whole(study) | told, status=201)
