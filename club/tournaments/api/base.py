from django.http import HttpResponse, JsonResponse
from drf_spectacular.utils import OpenApiExample, OpenApiResponse
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.accounts.full_names import sight_of
from club.api.schema import Error, answer
from club.jobs.answers import answer_after
from club.jobs.models import Job

from ..jobs import ADVANCE
from ..models import Tournament
from ..refusals import ResultsMissing
from ..running import progress
from ..selectors import find
from .outputs import TournamentOutput, whole

ONE = {200: answer(TournamentOutput)}
_MISSING = {"code": ResultsMissing.code, "detail": "Round 2 has no result yet on board 4."}
CONFLICT = {
    409: OpenApiResponse(
        Error, "not_now, results_missing or overtaken", [OpenApiExample("One", _MISSING)]
    )
}


class TournamentCall(AccountCall):
    def show(self, tournament: Tournament, status: int = 200) -> Response:
        return Response(whole(tournament, sight_of(self.user)), status)

    def show_once_paired(self, tournament: Tournament) -> HttpResponse:
        """For a change that may have a draft made again."""
        waits = tournament.is_being_paired
        return self.show_once_under_way(tournament) if waits else self.show(tournament)

    def show_once_under_way(self, tournament: Tournament) -> HttpResponse:
        """When its job has paired the round and started the first games, or has failed to."""

        def attempt() -> HttpResponse | None:
            job, now = jobs.first(), find(tournament.id)
            ready = job is None or job.failures or progress.is_under_way(now)
            return JsonResponse(whole(now, sight)) if ready else None

        jobs, sight = ADVANCE.jobs.filter(key=tournament.id), sight_of(self.user)
        return answer_after(self.request._request, jobs.first() or Job(kind=ADVANCE.name), attempt)
