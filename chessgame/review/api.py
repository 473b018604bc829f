from django.http import HttpResponseBase, JsonResponse
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.inputs import Input, validate
from club.api.schema import Output, answer, documented
from club.server import lanes
from club.server.serving import served

from ..analysis import evaluations
from ..analysis.shapes import Step
from ..models import find_chess, find_finished
from . import attempts
from .faults import CODES
from .marks import MARKS
from .report import report_on
from .reviewer import request_review


class MoveFault(Output):
    code = s.ChoiceField(CODES)
    piece = s.CharField(allow_null=True, help_text="The letter of the piece at stake.")
    moves = s.IntegerField(allow_null=True, help_text="How many the mate takes.")


class ReviewedMove(Output):
    number = s.IntegerField()
    seat = s.IntegerField()
    score = s.IntegerField(
        help_text="White's lead after it, in hundredths of a pawn. 10000 is mate."
    )
    expectation = s.FloatField(help_text="White's expected share of the point.")
    loss = s.IntegerField()
    mark = s.ChoiceField(list(MARKS), allow_null=True)
    better = s.CharField(allow_null=True, help_text="In UCI, for a marked move.")
    better_san = s.CharField(allow_null=True)
    line = Step(many=True, help_text="The better move, and what would have followed.")
    fault = MoveFault(allow_null=True, help_text="What went wrong, where that is certain.")
    why = s.CharField(allow_null=True, help_text="The `fault` in words.")
    reply = s.CharField(allow_null=True, help_text="The move that punishes the `fault`, in UCI.")


class PlayerSummary(Output):
    blunder = s.IntegerField()
    mistake = s.IntegerField()
    inaccuracy = s.IntegerField()
    average_loss = s.IntegerField()


class GameReview(Output):
    status = s.ChoiceField(["none", "running", "done"])
    reviewer = s.CharField(allow_null=True)
    moves = ReviewedMove(many=True, help_text="Those judged so far.")
    players = PlayerSummary(many=True)

    examples = {"Just begun": {"status": "running", "reviewer": None, "moves": [], "players": []}}


class AttemptInput(Input):
    number = s.IntegerField(min_value=1, max_value=100_000, help_text="Of the move to replace.")
    move = s.CharField(max_length=30, help_text="In UCI or SAN.")

    examples = {"In place of move 6": {"number": 6, "move": "g6"}}


class AttemptVerdict(Output):
    verdict = s.ChoiceField(attempts.VERDICTS, help_text="`unknown` if the engine was too busy.")

    examples = {"Not the best, but good": {"verdict": "good"}}


class ReviewCall(APIView):
    @served(lanes.PAGES)
    @documented(
        "get_review", "A chess game's review, as far as it has come", {200: answer(GameReview)}
    )
    def get(self, request: Request, game_id: str) -> Response:
        return Response(report_on(find_chess(game_id)))

    @served(lanes.PAGES)
    @documented("review", "Have a chess game reviewed, once it is over", {200: answer(GameReview)})
    def post(self, request: Request, game_id: str) -> Response:
        return Response(report_on(request_review(game_id, caller(request)).game))


class Attempts(APIView):
    @served(lanes.PAGES)
    @documented(
        "try_again",
        "Have a move judged in place of one that was reviewed",
        {200: answer(AttemptVerdict)},
        sends=AttemptInput,
    )
    def post(self, request: Request, game_id: str) -> HttpResponseBase:
        game, sent = find_finished(game_id), validate(AttemptInput, request.data)
        tried, user = attempts.attempt(game, sent["number"], sent["move"]), caller(request)
        if tried.verdict:
            return Response({"verdict": tried.verdict})
        return evaluations.answer_at(
            request._request,
            user,
            evaluations.want(user, game.options["rules"], tried.game),
            attempts.STAGE,
            lambda found, _is_dropped: JsonResponse({"verdict": tried.judged_by(found)}),
        )
