"""What the calls for solving take and give."""

from typing import Any, ClassVar

from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Output

from ...analysis.shapes import A_FEN, A_MATE, Step
from ...tactics.answers import CONTINUE, SOLVED, WRONG
from ..access import LARGEST_ID
from ..models import Result, Source
from ..themes import DIFFICULTIES, THEMES

MOST_MOVES = 40
A_PUZZLE = {
    **{"id": 7, "fen": A_FEN, "rating": 640, "source": "own", "themes": ["mate", "mateIn1"]},
    **{"prompt": "Find the mate.", "last_move": None, "fen_before": None, "game": None},
}
A_STANDING = {
    **{"result": "first", "gave_up": False},
    **{"rating": 912, "rating_change": 14, "back_in_days": None},
}


def puzzle_id(**options: Any) -> s.IntegerField:
    return s.IntegerField(min_value=1, max_value=LARGEST_ID, **options)


def moves_field(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(max_length=30), max_length=MOST_MOVES, **options)


class PlayerQuery(s.Serializer[Any]):
    player = s.CharField(default="", max_length=60, help_text="The caller, or a pupil of theirs.")


class PuzzlesQuery(PlayerQuery):
    source = Choice(Source.values, required=False)  # type: ignore[assignment]
    theme = Choice(list(THEMES), required=False)
    difficulty = Choice(list(DIFFICULTIES), required=False)
    before = puzzle_id(required=False)
    limit = s.IntegerField(min_value=1, max_value=200, default=50)


class NextQuery(s.Serializer[Any]):
    theme = Choice(list(THEMES), required=False)
    after = puzzle_id(required=False, help_text="A puzzle that it is not to be.")


class StepsQuery(s.Serializer[Any]):
    steps = s.BooleanField(default=False, help_text="Also answer with all that a board needs.")


class PuzzleMoves(Input):
    moves = moves_field(min_length=1, help_text="The solver's own so far, in UCI or SAN.")

    examples = {"A first move": {"moves": ["a1a8"]}}


class HintInput(Input):
    moves = moves_field(default=list, help_text="The solver's right moves so far.")
    show = Choice(["piece", "move"], default="piece")

    examples = {"For the first move": {"moves": [], "show": "piece"}}


class Puzzle(Output):
    id = s.IntegerField()
    fen = s.CharField(help_text="The solver is to move.")
    rating = s.IntegerField()
    source = s.ChoiceField(Source.values)  # type: ignore[assignment]
    themes = s.ListField(child=s.CharField())
    prompt = s.CharField(allow_blank=True)
    last_move = s.CharField(allow_null=True, help_text="The opponent's, which led here.")
    fen_before = s.CharField(allow_null=True)
    game = s.CharField(allow_null=True, help_text="The game that a mistake was made in.")

    examples = {"A teacher's": A_PUZZLE}


class PuzzleStanding(Output):
    result = s.ChoiceField(Result.values, help_text="Of the present attempt.")
    gave_up = s.BooleanField()
    rating = s.IntegerField(help_text="The solver's.")
    rating_change = s.IntegerField(allow_null=True)
    back_in_days = s.IntegerField(allow_null=True, help_text="When it is due for practice.")


class TriedPuzzle(Puzzle):
    you = PuzzleStanding()

    examples = {"Solved": {**A_PUZZLE, "you": A_STANDING}}


class Puzzles(Output):
    results = Puzzle(many=True)

    examples: ClassVar[dict[str, Any]] = {"One": {"results": [A_PUZZLE]}}


class PuzzlePage(Puzzles):
    next = s.CharField(allow_null=True)

    examples = {"The last page": {"results": [A_PUZZLE], "next": None}}


class PuzzleBoard(Step):
    targets = s.DictField(
        child=s.ListField(child=s.CharField()), help_text="Where the piece on each square may go."
    )


class PuzzleVerdict(Output):
    status = s.ChoiceField([CONTINUE, SOLVED, WRONG])
    reply = s.CharField(allow_null=True, help_text="In UCI. After a wrong move, its refutation.")
    steps = Step(many=True, required=False, help_text="The last move, and the reply.")
    board = PuzzleBoard(required=False, help_text="After them.")
    you = PuzzleStanding(required=False)

    examples = {"Solved": {"status": "solved", "reply": None}}


class PuzzleHint(Output):
    square = s.CharField()
    move = s.CharField(allow_null=True)

    examples = {"The piece": {"square": "a1", "move": None}}


class PuzzleAnswer(Output):
    id = s.IntegerField()
    solution = Step(many=True)
    other_answers = s.ListField(child=Step(many=True))
    second_solutions = s.ListField(
        child=Step(many=True),
        allow_null=True,
        help_text="What the engine finds as good, but is not accepted. Null while it looks.",
    )
    you = PuzzleStanding(required=False)

    examples = {
        "A mate": {"id": 7, "solution": [A_MATE], "other_answers": [], "second_solutions": []}
    }


class ThemeSkill(Output):
    theme = s.CharField()
    tried = s.IntegerField()
    solved = s.IntegerField()
    verdict = s.ChoiceField(["strong", "weak"], allow_null=True)


class PuzzleProgress(Output):
    rating = s.IntegerField()
    history = s.ListField(child=s.IntegerField(), help_text="The latest ratings, oldest first.")
    tried = s.IntegerField()
    solved = s.IntegerField(help_text="At the first attempt.")
    to_practise = s.IntegerField(help_text="Today.")
    in_practice = s.IntegerField()
    skills = ThemeSkill(many=True, help_text="Weakest first.")

    examples = {
        "After one puzzle": {
            **{"rating": 912, "history": [912], "tried": 1, "solved": 1},
            **{"to_practise": 0, "in_practice": 0},
            "skills": [{"theme": "fork", "tried": 1, "solved": 1, "verdict": None}],
        }
    }
