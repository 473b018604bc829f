from rest_framework import serializers

from club.api.schema import Output


class ChessState(Output):
    fen = serializers.CharField()
    check = serializers.BooleanField(help_text="Whether the side to move is in check.")
    last_move = serializers.CharField(allow_null=True, help_text="In UCI.")
    captured = serializers.ListField(
        child=serializers.CharField(), help_text="FEN letters, in the order taken."
    )


class ChessDetail(Output):
    san = serializers.CharField(required=False, help_text="Chess: the move in SAN.")


class Opening(Output):
    eco = serializers.CharField()
    name = serializers.CharField()


class NamedOpening(Output):
    opening = Opening(allow_null=True, help_text="Of the last position that has a name.")

    examples = {"1. e4 c5": {"opening": {"eco": "B20", "name": "Sicilian Defense"}}}


class PositionVerdict(Output):
    fen = serializers.CharField(allow_null=True)
    problem = serializers.CharField(allow_null=True)

    examples = {
        "Good": {"fen": "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1", "problem": None},
        "Impossible": {"fen": None, "problem": "Black needs exactly one king, and has none."},
    }
