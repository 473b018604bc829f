from django.utils.translation import gettext as _
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.api.schema import Output, answer, documented
from club.games import gate
from club.games.models import Game
from club.games.playable import Json

from ..models import Review, find_chess
from .analysis import BUILT_IN
from .marks import MARKS, mark_moves, summarise
from .reviewer import is_running, request_review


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


def _shown(game: Game) -> Json:
    """One that was given up is as good as none: asking for it again takes it up."""
    # The job first, as it may end between the two reads.
    running, review = is_running(game.id), Review.objects.filter(game=game).first()
    marked = (
        mark_moves(gate.moves(game, None, upto=len(review.positions)), review.positions)
        if review
        else []
    )
    return {
        "status": "done" if review and review.is_done else "running" if running else "none",
        "reviewer": _reviewer(review.reviewer) if review and review.reviewer else None,
        "moves": marked,
        "players": [summarise(marked, seat) for seat in (0, 1)],
    }


def _reviewer(name: str) -> str:
    return _("Parlour’s built-in computer") if name == BUILT_IN else name


class ReviewCall(APIView):
    @documented(
        "get_review", "A chess game's review, as far as it has come", {200: answer(GameReview)}
    )
    def get(self, request: Request, game_id: str) -> Response:
        return Response(_shown(find_chess(game_id)))

    @documented("review", "Have a chess game reviewed, once it is over", {200: answer(GameReview)})
    def post(self, request: Request, game_id: str) -> Response:
        return Response(_shown(request_review(game_id, caller(request)).game))
