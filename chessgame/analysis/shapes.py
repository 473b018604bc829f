"""What the analysis board's calls take and give."""

from typing import Any

from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Output

from ..engine.options import RULES
from ..outputs import Opening

A_FEN = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"
A_MATE = {"fen": "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1", "uci": "a1a8", "san": "Ra8#", "check": True}
SOME_NODES = [{"fen": A_FEN}, {"parent": 0, **A_MATE}]


class PositionQuery(s.Serializer[Any]):
    position = s.CharField(
        default="",
        allow_blank=True,
        trim_whitespace=False,
        max_length=1000,
        help_text="A FEN, or the nine-line board text. Without one, the usual start.",
    )
    rules = Choice(list(RULES), default="standard")


class MoveQuery(PositionQuery):
    move = s.CharField(max_length=30, help_text="In UCI or SAN.")


class EvaluationInput(Input, PositionQuery):
    position = s.CharField(max_length=1000, help_text="A FEN, or the nine-line board text.")
    after = s.IntegerField(
        min_value=0, max_value=100, default=0, help_text="The answer waits for a later `stage`."
    )

    examples = {"A first look": {"position": A_FEN}}


class Step(Output):
    """A position, with the move that led to it. What would be empty is left out."""

    fen = s.CharField()
    uci = s.CharField(required=False, help_text="0000 is a pass.")
    san = s.CharField(required=False)
    check = s.BooleanField(required=False)
    opening = Opening(required=False, help_text="The name of just this position.")

    examples = {"A mate": A_MATE}


class TreeNode(Step):
    parent = s.IntegerField(required=False, help_text="An earlier index.")  # type: ignore[assignment]
    before = s.CharField(required=False, help_text="A comment that stands before the move.")
    comment = s.CharField(required=False)
    glyphs = s.ListField(child=s.IntegerField(), required=False, help_text="PGN's numbers.")
    shapes = s.ListField(child=s.CharField(), required=False, help_text="Like Ge2e4 and Rd4.")
    commands = s.ListField(child=s.CharField(), required=False, help_text="Like [%clk 0:03:00].")
    aside = s.BooleanField(required=False, help_text="It is a variation, where its line has ended.")
    more = s.BooleanField(required=False, help_text="Hidden moves follow it.")
    main = s.BooleanField(required=False, help_text="With `more`: whether it is no variation.")


class GameTree(Output):
    rules = s.CharField()
    nodes = TreeNode(many=True)

    examples = {"One move": {"rules": "standard", "nodes": SOME_NODES}}


class DescribedBoard(Output):
    fen = s.CharField(allow_null=True, help_text="As it was read, even if it is impossible.")
    problem = s.CharField(allow_null=True)
    ending = s.CharField(allow_null=True, help_text="As a game's `reason`.")
    check = s.BooleanField(required=False)
    opening = Opening(required=False)
    moves = Step(many=True, help_text="Every legal move.")

    examples = {"In part": {"fen": A_FEN, "problem": None, "ending": None, "moves": [A_MATE]}}


class LineMove(Output):
    uci = s.CharField()
    san = s.CharField()


class EngineLine(Output):
    score = s.IntegerField(help_text="White's lead, in hundredths of a pawn. 10000 is mate.")
    mate = s.IntegerField(allow_null=True, help_text="White's moves to mate; negative, Black's.")
    moves = LineMove(many=True)


class Evaluated(Output):
    status = s.ChoiceField(["running", "done", "dropped"])
    stage = s.IntegerField(help_text="How many looks it has had.")
    engine = s.CharField(allow_null=True)
    depth = s.IntegerField()
    expectation = s.FloatField(allow_null=True, help_text="White's expected share of the point.")
    lines = EngineLine(many=True, help_text="Up to three, the best first.")

    examples = {
        "A mate": {
            "status": "running",
            "stage": 1,
            "engine": "Stockfish 15.1",
            "depth": 12,
            "expectation": 0.976,
            "lines": [{"score": 10000, "mate": 1, "moves": [{"uci": "a1a8", "san": "Ra8#"}]}],
        }
    }


class Stopped(Output):
    status = s.ChoiceField(["dropped"])

    examples = {"Done": {"status": "dropped"}}
