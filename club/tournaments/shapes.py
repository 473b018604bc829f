"""What the tournament calls take and give."""

from typing import ClassVar

from rest_framework import serializers as s

from club.api.inputs import Choice, Input
from club.api.schema import Output
from club.games.api.inputs import ClockInput
from club.games.models import Status
from club.games.playable import Json
from club.games.registry import GAME_TYPES

from .models import Tournament
from .standings import Standing, standings


def _names(**options: object) -> s.ListField:
    return s.ListField(child=s.CharField(max_length=60), **options)  # type: ignore[arg-type]


class PlayersInput(Input):
    players = _names(default=list, max_length=500, help_text="Names, or `computer:LEVEL`.")

    examples: ClassVar[Json] = {"Yourself": {}, "Others": {"players": ["robo", "computer:2"]}}


class TournamentInput(PlayersInput):
    name = s.CharField(max_length=80)
    game = Choice(list(GAME_TYPES))
    format = Choice(Tournament.Format.values)
    games_per_pairing = s.IntegerField(min_value=1, max_value=1000, default=1)
    rounds = s.IntegerField(
        min_value=1, max_value=50, default=None, allow_null=True, help_text="Of a Swiss."
    )
    clock = ClockInput(required=False, allow_null=True, help_text="600+5 if left out.")
    options = s.DictField(required=False, allow_null=True)
    rated = s.BooleanField(default=False)
    open = s.BooleanField(default=False, help_text="Whether people may enter by themselves.")
    one_bot_per_owner = s.BooleanField(default=False)
    games_at_once = s.IntegerField(
        min_value=1, max_value=20, default=1, help_text="For each entrant."
    )

    examples = {"A Swiss": {"name": "Friday", "game": "chess", "format": "swiss", "rounds": 4}}


class PairsInput(Input):
    pairs = s.ListField(child=_names(min_length=1, max_length=2), min_length=1, max_length=250)

    examples = {"With a bye": {"pairs": [["ana", "ben"], ["cai"]]}}


class StandingOutput(Output):
    rank = s.IntegerField()
    name = s.CharField()
    kind = s.ChoiceField(["human", "bot", "computer"])
    owner = s.CharField(allow_null=True)
    points = s.FloatField()
    played = s.IntegerField(help_text="Games with a result, forfeits included. Byes are not.")
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    forfeits = s.IntegerField(help_text="Of the losses, those by absence or withdrawal.")
    byes = s.IntegerField()
    buchholz = s.FloatField()
    sonneborn_berger = s.FloatField()
    score_low = s.FloatField(help_text="The 95% interval of the share of points.")
    score_high = s.FloatField()
    withdrawn = s.BooleanField()


_HEAD = {
    "id": "hJ7kL9mN",
    "name": "Friday",
    "game": "chess",
    "format": "swiss",
    "status": "waiting",
    "open": True,
}


class Heading(Output):
    id = s.CharField()
    name = s.CharField()
    game = s.ChoiceField(list(GAME_TYPES))
    format = s.ChoiceField(Tournament.Format.values)
    status = s.ChoiceField(Status.values)
    open = s.BooleanField()


class TournamentList(Output):
    results = Heading(many=True)

    examples = {"One": {"results": [_HEAD]}}


_TERMS = (
    "clock",
    "options",
    "rated",
    "games_per_pairing",
    "games_at_once",
    "rounds",
    "round",
    "stuck",
)


class TournamentOutput(Heading):
    clock = ClockInput()
    options = s.DictField()
    rated = s.BooleanField()
    games_per_pairing = s.IntegerField()
    games_at_once = s.IntegerField()
    rounds = s.IntegerField(allow_null=True)
    round = s.IntegerField(help_text="Of a Swiss.")
    stuck = s.BooleanField(help_text="No next round exists: pair by hand, or finish.")
    standings = StandingOutput(many=True)

    examples = {
        "New": {
            **_HEAD,
            **{name: getattr(Tournament(clock={"initial": 600}), name) for name in _TERMS},
            "standings": [],
        }
    }


def heading(tournament: Tournament) -> Json:
    return {name: getattr(tournament, "kind" if name == "game" else name) for name in _HEAD}


def whole(tournament: Tournament) -> Json:
    terms = {name: getattr(tournament, name) for name in _TERMS}
    return {
        **heading(tournament),
        **terms,
        "standings": [row(each) for each in standings(tournament)],
    }


def row(standing: Standing) -> Json:
    entrant, score = standing.entrant, standing.score
    owner = entrant.user and entrant.user.owner
    low, high = score.interval()
    return {
        "rank": standing.rank,
        "name": str(entrant),
        "kind": entrant.kind,
        "owner": owner.username if owner else None,
        "points": float(standing.points),
        "played": score.games,
        **score._asdict(),
        "forfeits": standing.forfeits,
        "byes": standing.byes,
        "buchholz": standing.buchholz,
        "sonneborn_berger": standing.sonneborn_berger,
        "score_low": round(low, 3),
        "score_high": round(high, 3),
        "withdrawn": entrant.withdrawn,
    }
