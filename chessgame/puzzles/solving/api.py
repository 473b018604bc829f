from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from club.accounts.calls import AccountCall
from club.api.inputs import validate
from club.api.schema import answer, documented
from club.games.playable import Json
from club.server import lanes, priority
from club.server.serving import served

from ...tactics.answers import WRONG, refutation
from .. import access, gate, listing
from ..models import Puzzle
from . import attempts, picking, practice, shapes
from .progress import progress_of
from .standing import standing

A_PUZZLE = {200: answer(shapes.TriedPuzzle)}
AN_ANSWER = {200: answer(shapes.PuzzleAnswer)}


class SolversCall(AccountCall):
    def show(self, puzzle: Puzzle) -> Response:
        return Response(gate.question(puzzle, self.user) | {"you": standing(self.user, puzzle)})


class Puzzles(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "puzzles",
        "The puzzles that the caller may try, newest first",
        {200: answer(shapes.PuzzlePage)},
        query=[shapes.PuzzlesQuery],
    )
    def get(self, request: Request) -> Response:
        query = validate(shapes.PuzzlesQuery, request.query_params)
        puzzles, last = listing.page_of_puzzles(self.user, **query)
        following = last and replace_query_param(request.build_absolute_uri(), "before", last)
        results = [gate.question(puzzle, self.user) for puzzle in puzzles]
        return Response({"results": results, "next": following})


class OnePuzzle(SolversCall):
    @served(lanes.PAGES)
    @documented("puzzle", "A puzzle, without its answer", A_PUZZLE)
    def get(self, request: Request, puzzle_id: int) -> Response:
        return self.show(access.find_puzzle(self.user, puzzle_id))


class NextPuzzle(SolversCall):
    @served(lanes.PAGES)
    @documented("next_puzzle", "A puzzle that suits the caller", A_PUZZLE, query=[shapes.NextQuery])
    def get(self, request: Request) -> Response:
        query = validate(shapes.NextQuery, request.query_params)
        return self.show(picking.next_for(self.user, **query))


class DailyPuzzle(SolversCall):
    @served(lanes.PAGES)
    @documented("daily_puzzle", "The club's puzzle of the day", A_PUZZLE)
    def get(self, request: Request) -> Response:
        return self.show(picking.of_the_day())


class Practice(AccountCall):
    @served(lanes.PAGES)
    @documented("practice", "What the caller has to practise today", {200: answer(shapes.Puzzles)})
    def get(self, request: Request) -> Response:
        cards = practice.due_today(self.user).select_related("puzzle__mistake")
        return Response({"results": [gate.question(card.puzzle, self.user) for card in cards]})


class Progress(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "puzzle_progress",
        "A solver's rating, and their strong and weak themes",
        {200: answer(shapes.PuzzleProgress)},
        query=[shapes.PlayerQuery],
    )
    def get(self, request: Request) -> Response:
        name = validate(shapes.PlayerQuery, request.query_params)["player"]
        progress = progress_of(access.solver_called(self.user, name))
        skills = [skill._asdict() | {"verdict": skill.verdict} for skill in progress.skills]
        return Response(progress._asdict() | {"skills": skills})


class Attempts(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "attempt_puzzle",
        "Try a move",
        {200: answer(shapes.PuzzleVerdict)},
        sends=shapes.PuzzleMoves,
        query=[shapes.StepsQuery],
    )
    def post(self, request: Request, puzzle_id: int) -> Response:
        puzzle = access.find_puzzle(self.user, puzzle_id)
        query = validate(shapes.StepsQuery, request.query_params)
        walked = attempts.try_moves(self.user, puzzle, self.sent(shapes.PuzzleMoves)["moves"])
        played, own = list(walked.played), 2 * len(walked.own) - 1
        if walked.status == WRONG:
            played += filter(None, [refutation(puzzle.fen, tuple(played), priority.give_way)])
        verdict: Json = {"status": walked.status, "reply": next(iter(played[own:]), None)}
        if query["steps"]:
            steps = gate.steps(puzzle.fen, played)[own - 1 :]
            verdict |= {"steps": steps, "board": gate.board(steps[-1]["fen"])}
            verdict["you"] = standing(self.user, puzzle)
        return Response(verdict)


class Hint(AccountCall):
    @served(lanes.PAGES)
    @documented(
        "puzzle_hint",
        "The piece to move, or the move",
        {200: answer(shapes.PuzzleHint)},
        sends=shapes.HintInput,
    )
    def post(self, request: Request, puzzle_id: int) -> Response:
        """A first attempt that begins with a hint is not rated."""
        puzzle, sent = access.find_puzzle(self.user, puzzle_id), self.sent(shapes.HintInput)
        move = attempts.hint(self.user, puzzle, sent["moves"])
        return Response({"square": move[:2], "move": move if sent["show"] == "move" else None})


class GiveUp(AccountCall):
    @served(lanes.PAGES)
    @documented("give_up_puzzle", "Give up, and see the answer", AN_ANSWER)
    def post(self, request: Request, puzzle_id: int) -> Response:
        puzzle = access.find_puzzle(self.user, puzzle_id)
        attempts.give_up(self.user, puzzle)
        return Response(gate.answer(puzzle, self.user) | {"you": standing(self.user, puzzle)})


class Answer(AccountCall):
    @served(lanes.PAGES)
    @documented("puzzle_answer", "The answer, for a teacher or whoever has finished", AN_ANSWER)
    def get(self, request: Request, puzzle_id: int) -> Response:
        return Response(gate.answer(access.find_puzzle(self.user, puzzle_id), self.user))
