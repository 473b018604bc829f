from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import validate
from club.api.schema import answer, documented

from . import services, shapes
from .models import Tournament
from .shapes import PairsInput, PlayersInput, TournamentInput, TournamentOutput, whole

ONE = {200: answer(TournamentOutput)}


class Tournaments(APIView):
    @documented(
        "list_tournaments", "The latest 100 tournaments", {200: answer(shapes.TournamentList)}
    )
    def get(self, request: Request) -> Response:
        return Response(
            {"results": [shapes.heading(each) for each in Tournament.objects.all()[:100]]}
        )

    @documented("create_tournament", "Create a tournament", {201: ONE[200]}, sends=TournamentInput)
    def post(self, request: Request) -> Response:
        created = services.create(caller(request), **validate(TournamentInput, request.data))
        return Response(whole(created), 201)


class OneTournament(APIView):
    @documented("get_tournament", "A tournament and its standings", ONE)
    def get(self, request: Request, tournament_id: str) -> Response:
        return Response(whole(services.find(tournament_id)))


class Join(APIView):
    @documented(
        "enter", "Enter yourself, your bots, or as an organiser anyone", ONE, sends=PlayersInput
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        players = validate(PlayersInput, request.data)["players"]
        return Response(whole(services.enter(tournament_id, caller(request), players)))


class Withdraw(APIView):
    @documented("withdraw", "Withdraw from a tournament", ONE, sends=PlayersInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        players = validate(PlayersInput, request.data)["players"]
        return Response(whole(services.withdraw(tournament_id, caller(request), players)))


class Start(APIView):
    @documented("start_tournament", "Start a tournament", ONE)
    def post(self, request: Request, tournament_id: str) -> Response:
        return Response(whole(services.start(tournament_id, caller(request))))


class Pairs(APIView):
    @documented("pair_by_hand", "Pair a Swiss round that is stuck", ONE, sends=PairsInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        pairs = validate(PairsInput, request.data)["pairs"]
        return Response(whole(services.pair_by_hand(tournament_id, caller(request), pairs)))


class Finish(APIView):
    @documented(
        "finish_tournament", "End now: games are drawn, or void if someone has yet to move", ONE
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        return Response(whole(services.finish_now(tournament_id, caller(request))))
