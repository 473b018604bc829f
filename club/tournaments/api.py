from django.http import HttpResponse, JsonResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.jobs.answers import answer_after
from club.jobs.models import Job
from club.server import lanes
from club.server.serving import served

from . import progress, services, shapes
from .jobs import ADVANCE
from .models import Tournament
from .shapes import PairsInput, PlayersInput, TournamentInput, TournamentOutput, whole

ONE = {200: answer(TournamentOutput)}


def _once_under_way(request: Request, tournament: Tournament) -> HttpResponse:
    """The tournament, when its job has started the first games or has failed to."""

    def attempt() -> HttpResponse | None:
        job, now = jobs.first(), services.find(tournament.id)
        ready = job is None or job.failures or progress.is_under_way(now)
        return JsonResponse(whole(now)) if ready else None

    jobs = ADVANCE.jobs.filter(key=tournament.id)
    return answer_after(request._request, jobs.first() or Job(kind=ADVANCE.name), attempt)


class Tournaments(APIView):
    @served(lanes.PAGES)
    @documented(
        "list_tournaments", "The latest 100 tournaments", {200: answer(shapes.TournamentList)}
    )
    def get(self, request: Request) -> Response:
        return Response(
            {"results": [shapes.heading(each) for each in Tournament.objects.all()[:100]]}
        )

    @served(lanes.PAGES)
    @documented("create_tournament", "Create a tournament", {201: ONE[200]}, sends=TournamentInput)
    def post(self, request: Request) -> Response:
        created = services.create(caller(request), **validate(TournamentInput, request.data))
        return Response(whole(created), 201)


class OneTournament(APIView):
    @served(lanes.PAGES)
    @documented("get_tournament", "A tournament and its standings", ONE)
    def get(self, request: Request, tournament_id: str) -> Response:
        return Response(whole(services.find(tournament_id)))


class Join(APIView):
    @served(lanes.PAGES)
    @documented(
        "enter", "Enter yourself, your bots, or as an organiser anyone", ONE, sends=PlayersInput
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        players = validate(PlayersInput, request.data)["players"]
        return Response(whole(services.enter(tournament_id, caller(request), players)))


class Withdraw(APIView):
    @served(lanes.PAGES)
    @documented("withdraw", "Withdraw from a tournament", ONE, sends=PlayersInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        players = validate(PlayersInput, request.data)["players"]
        return Response(whole(services.withdraw(tournament_id, caller(request), players)))


class Start(APIView):
    @served(lanes.PAGES)
    @documented("start_tournament", "Start a tournament", ONE)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        return _once_under_way(request, services.start(tournament_id, caller(request)))


class Pairs(APIView):
    @served(lanes.PAGES)
    @documented("pair_by_hand", "Pair a Swiss round that is stuck", ONE, sends=PairsInput)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        pairs = validate(PairsInput, request.data)["pairs"]
        paired = services.pair_by_hand(tournament_id, caller(request), pairs)
        return _once_under_way(request, paired)


class Finish(APIView):
    @served(lanes.PAGES)
    @documented(
        "finish_tournament", "End now: games are drawn, or void if someone has yet to move", ONE
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        return Response(whole(services.finish_now(tournament_id, caller(request))))
