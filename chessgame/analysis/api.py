from django.http import HttpResponse, JsonResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from ..engine import ChessColor
from ..models import find_finished
from ..review.marks import engine_name, expectation
from . import boards, evaluations, shapes
from .models import Evaluation

SHARES = {ChessColor.WHITE: 1.0, ChessColor.BLACK: 0.0, ChessColor.NONE: 0.5}


class Board(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "board",
        "A position and its legal moves, or why it is impossible",
        {200: answer(shapes.DescribedBoard)},
        query=[shapes.PositionQuery],
    )
    def get(self, request: Request) -> Response:
        return Response(boards.describe(**validate(shapes.PositionQuery, request.query_params)))


class BoardMove(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "board_move",
        "The position after a move",
        {200: answer(shapes.Step)},
        query=[shapes.MoveQuery],
    )
    def get(self, request: Request) -> Response:
        return Response(boards.play(**validate(shapes.MoveQuery, request.query_params)))


class GameTree(AccountCall):
    @served(lanes.BULK)
    @documented("game_tree", "A finished chess game as a tree", {200: answer(shapes.GameTree)})
    def get(self, request: Request, game_id: str) -> Response:
        game = find_finished(game_id)
        return Response({"nodes": boards.tree_of(game), "rules": game.options["rules"]})


class Evaluations(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "evaluate",
        "An engine's best lines in a position",
        {200: answer(shapes.Evaluated)},
        sends=shapes.EvaluationInput,
    )
    def post(self, request: Request) -> HttpResponse:
        """Ask again with `after` while it is running. Asking for another position drops it."""
        sent = validate(shapes.EvaluationInput, request.data)
        game = boards.open_position(sent["rules"], sent["position"])
        wanted, outcome = evaluations.want(self.user, sent["rules"], game), game.outcome()

        def respond(found: Evaluation, is_dropped: bool) -> HttpResponse:
            share = outcome and SHARES[outcome.winner]
            shown = {
                "status": "dropped" if is_dropped else "done" if found.is_done else "running",
                "stage": found.stage,
                "engine": engine_name(found.engine),
                "depth": found.depth,
                "expectation": round(expectation(found.lines[0]["score"]), 3)
                if found.lines
                else share,
                "lines": found.lines,
            }
            return JsonResponse(shown)

        stage = sent["after"] + 1
        return evaluations.answer_at(request._request, self.user, wanted, stage, respond)


class StopEvaluating(AccountCall):
    @served(lanes.PAGES)
    @documented("stop_evaluating", "Drop the caller's evaluation", {200: answer(shapes.Stopped)})
    def post(self, request: Request) -> Response:
        evaluations.drop(self.user)
        return Response({"status": "dropped"})
