from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate
from club.api.schema import documented
from club.server import lanes
from club.server.serving import served

from ..services import course, drafts
from .base import CONFLICT, ONE, TournamentCall
from .inputs import DraftInput, PairsInput, RoundInput, SwapInput


class Start(TournamentCall):
    @served(lanes.PAGES)
    @documented("start_tournament", "Start a tournament", ONE, sends=RoundInput)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        # Programs written for release 0.1 may send any body at all.
        given = validate(RoundInput, request.data) if b"draft" in request.body else {}
        return self.show_once_under_way(course.start(tournament_id, self.user, **given))


class NextRound(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "next_round",
        "Pair the next round, or after the last finish",
        ONE | CONFLICT,
        sends=RoundInput,
    )
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        given = validate(RoundInput, request.data)
        return self.show_once_under_way(course.next_round(tournament_id, self.user, **given))


class Swap(TournamentCall):
    @served(lanes.PAGES)
    @documented("swap", "Swap two players in an unpublished round", ONE | CONFLICT, sends=SwapInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        return self.show(drafts.swap(tournament_id, self.user, **validate(SwapInput, request.data)))


class Publish(TournamentCall):
    @served(lanes.PAGES)
    @documented("publish_round", "Publish the drafted round", ONE | CONFLICT, sends=DraftInput)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        given = validate(DraftInput, request.data)
        return self.show_once_under_way(drafts.publish(tournament_id, self.user, **given))


class Pairs(TournamentCall):
    @served(lanes.PAGES)
    @documented("pair_by_hand", "Pair a Swiss round that is stuck", ONE, sends=PairsInput)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        pairs = validate(PairsInput, request.data)["pairs"]
        return self.show_once_under_way(drafts.pair_by_hand(tournament_id, self.user, pairs))


class Finish(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "finish_tournament", "End now: games are drawn, or void if someone has yet to move", ONE
    )
    def post(self, request: Request, tournament_id: str) -> Response:
        return self.show(course.finish_now(tournament_id, self.user))
