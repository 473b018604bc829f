from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.api.inputs import Input, validate
from club.api.schema import Output, answer, documented
from club.games import gate
from club.games.api.outputs import View
from club.games.playable import Json
from club.server import lanes
from club.server.serving import served

from ..tactics.answers import CONTINUE, SOLVED, WRONG
from . import progress
from .path import STAGES, Goal
from .walking import MOST_MOVES, Walk


class StepMoves(Input):
    moves = s.ListField(
        child=s.CharField(max_length=30), max_length=MOST_MOVES, help_text="All so far."
    )

    examples = {"One move": {"moves": ["d2d6"]}}


class ListedStep(Output):
    id = s.CharField()
    stage = s.CharField()
    score = s.IntegerField(help_text="The caller's best, from 1 to 3, or 0.")


class FirstSteps(Output):
    results = ListedStep(many=True)
    has_played = s.BooleanField(help_text="Whether the caller has begun the game at the end.")

    examples = {
        "In part": {"results": [{"id": "rook-1", "stage": "rook", "score": 3}], "has_played": False}
    }


class WalkedStep(Output):
    goal = s.ChoiceField([goal.value for goal in Goal])
    status = s.ChoiceField([CONTINUE, SOLVED, WRONG])
    fen = s.CharField(help_text="It may have no kings.")
    check = s.BooleanField()
    legal = s.ListField(child=s.CharField())
    stars = s.ListField(child=s.CharField(), help_text="The squares that are still to be reached.")
    reply = s.CharField(allow_null=True, help_text="A way out of a check that was to be mate.")
    score = s.IntegerField(allow_null=True)

    examples = {
        "Done": {
            **{"goal": "stars", "status": "solved", "fen": "8/8/3R4/8/8/8/8/8 w - - 1 1"},
            **{"check": False, "legal": [], "stars": [], "reply": None, "score": 3},
        }
    }


def told(walk: Walk) -> Json:
    return {
        "goal": walk.step.goal,
        "status": walk.status,
        "fen": walk.fen,
        "check": walk.board.in_check(),
        "legal": walk.legal,
        "stars": sorted(walk.stars),
        "reply": walk.escape(),
        "score": walk.score if walk.status == SOLVED else None,
    }


class Steps(AccountCall):
    @served(lanes.PAGES)
    @documented("first_steps", "The first steps, in order", {200: answer(FirstSteps)})
    def get(self, request: Request) -> Response:
        path = progress.path_of(self.user)
        results = [
            {"id": step.id, "stage": stage.id, "score": path.stars.get(step.id, 0)}
            for stage in STAGES
            for step in stage.steps
        ]
        return Response({"results": results, "has_played": path.has_played})


class Attempts(AccountCall):
    @served(lanes.PAGES)
    @documented("attempt_step", "Try a step", {200: answer(WalkedStep)}, sends=StepMoves)
    def post(self, request: Request, step_id: str) -> Response:
        """With no moves, this gives its start."""
        step, moves = progress.find_step(step_id), validate(StepMoves, request.data)["moves"]
        return Response(told(progress.try_moves(self.user, step, moves)))


class FirstGame(AccountCall):
    @documented("first_game", "Begin the game at the end of the path", {201: answer(View)})
    def post(self, request: Request) -> Response:
        return Response(gate.view_for(progress.start_game(self.user), self.user), 201)
