"""What the tournament calls take."""

from typing import Any, ClassVar

from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.games.api.inputs import LARGEST_COUNT, ClockInput
from club.games.models.game import USUAL_FIRST_TURN
from club.games.playable import Json
from club.games.registry import GAME_TYPES

from ..models import Entrant, Tournament
from ..models.pairing import SCORES

# With room for `guest:` and a list's number before it.
LONGEST_NAME = 120


def _names(**options: Any) -> s.ListField:
    return s.ListField(child=s.CharField(max_length=LONGEST_NAME), **options)


class PlayersInput(Input):
    players = _names(
        default=list,
        max_length=500,
        help_text="Names, `computer:LEVEL`, or where there are wooden boards `guest:Full Name`.",
    )

    examples: ClassVar[Json] = {"Yourself": {}, "Others": {"players": ["robo", "computer:2"]}}


class TermsInput(Input):
    name = s.CharField(max_length=80)
    game = Choice(list(GAME_TYPES))
    format = Choice(Tournament.Format.values)
    boards = Choice(Tournament.Boards.values, default=Tournament.Boards.SCREEN.value)
    games_per_pairing = s.IntegerField(min_value=1, max_value=1000, default=1)
    rounds = s.IntegerField(
        min_value=1, max_value=50, default=None, allow_null=True, help_text="Of a Swiss."
    )
    minutes = s.IntegerField(
        min_value=1,
        max_value=240,
        default=None,
        allow_null=True,
        help_text="An arena's length: 30 if left out.",
    )
    clock = ClockInput(required=False, allow_null=True, help_text="600+5 if left out.")
    first_turn = s.IntegerField(
        min_value=5,
        max_value=3600,
        default=USUAL_FIRST_TURN,
        help_text="Seconds for a first turn, with a clock in minutes.",
    )
    options = s.DictField(required=False, allow_null=True)
    rated = s.BooleanField(default=False)
    open = s.BooleanField(default=False, help_text="Whether people may enter by themselves.")
    one_bot_per_owner = s.BooleanField(default=False)
    games_at_once = s.IntegerField(
        min_value=1, max_value=20, default=1, help_text="For each entrant."
    )


class TournamentInput(TermsInput, PlayersInput):
    whole_class = s.BooleanField(
        default=True, help_text="Enter the pupils of `class`, unless it is a bot contest."
    )

    examples = {
        "A Swiss": {"name": "Friday", "game": "chess", "format": "swiss", "rounds": 4},
        "On wooden boards": {
            "name": "Cup",
            "game": "chess",
            "format": "swiss",
            "boards": "wooden",
            "players": ["guest:Tamsin Quill", "guest:Odo Brack"],
        },
    }

    def get_fields(self) -> dict[str, Any]:
        of_class = s.CharField(
            source="school_class",
            max_length=60,
            required=False,
            allow_null=True,
            allow_blank=True,
            help_text="Its id or name. A teacher who is no organiser must give one.",
        )
        return {**super().get_fields(), "class": of_class}


class EditInput(TermsInput):
    examples: ClassVar[Json] = {"More rounds": {"rounds": 5}}

    def get_fields(self) -> dict[str, Any]:
        """What is left out stays as it is."""
        fields = super().get_fields()
        for field in fields.values():
            field.required, field.default = False, s.empty
        return fields


class RoundInput(Input):
    draft = s.BooleanField(
        default=False, help_text="With wooden or mixed boards: leave the round to be published."
    )

    examples: ClassVar[Json] = {"At once": {}, "To look over": {"draft": True}}


class DraftInput(Input):
    version = s.IntegerField(
        min_value=0,
        max_value=LARGEST_COUNT,
        required=False,
        help_text="The tournament's `draft`, as you saw it.",
    )

    examples: ClassVar[Json] = {"As seen": {"version": 1}}


class SwapInput(DraftInput):
    players = _names(min_length=2, max_length=2)

    examples = {"Two players": {"players": ["ana", "ben"]}}


class PairsInput(Input):
    pairs = s.ListField(child=_names(min_length=1, max_length=2), min_length=1, max_length=250)

    examples = {"With a bye": {"pairs": [["ana", "ben"], ["cai"]]}}


class SitOutInput(Input):
    players = _names(min_length=1, max_length=500)
    mark = Choice(
        [mark for mark in Entrant.SitsOut.values if mark],
        allow_null=True,
        help_text="Null has them play after all.",
    )

    examples = {"Away": {"players": ["ana"], "mark": "half-bye"}}


class RenameInput(Input):
    player = s.CharField(max_length=LONGEST_NAME)
    name = s.CharField(max_length=LONGEST_NAME)

    examples = {"A slip": {"player": "guest:Odo Brak", "name": "Odo Brack"}}


class ResultInput(Input):
    result = Choice(list(SCORES), allow_null=True, help_text="Null takes a result back.")
    was = s.CharField(
        max_length=16,
        required=False,
        allow_null=True,
        help_text="The result that you saw. If it has changed since, yours is refused.",
    )

    examples = {"White won": {"result": "first"}}


class PlaceInput(Input):
    on_wood = s.BooleanField()

    examples = {"To a board": {"on_wood": True}}


class PairingsQuery(s.Serializer[Any]):
    round = s.IntegerField(min_value=1, max_value=LARGEST_COUNT, required=False)
    draft = s.BooleanField(default=False, help_text="The unpublished round, for its organisers.")
