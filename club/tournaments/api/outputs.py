"""What the tournament calls give."""

from collections.abc import Iterable
from typing import Any

from rest_framework import serializers as s

from club.accounts.full_names import Sight
from club.api.schema import Output
from club.games.api.inputs import ClockInput
from club.games.models import Status
from club.games.playable import Json
from club.games.registry import GAME_TYPES

from ..models import Entrant, Pairing, Tournament
from ..tables.boards import Board
from ..tables.standings import Standing, standings


class StandingOutput(Output):
    rank = s.IntegerField()
    name = s.CharField(help_text="As `players` takes it.")
    kind = s.ChoiceField(["human", "bot", "computer"])
    owner = s.CharField(allow_null=True)
    points = s.FloatField()
    played = s.IntegerField(help_text="Games with a result, forfeits included. Byes are not.")
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    forfeits = s.IntegerField(help_text="Of the losses, those by absence or withdrawal.")
    byes = s.IntegerField(help_text="With a point, or half a point.")
    buchholz = s.FloatField()
    sonneborn_berger = s.FloatField()
    score_low = s.FloatField(help_text="The 95% interval of the share of points.")
    score_high = s.FloatField()
    withdrawn = s.BooleanField()
    full_name = s.CharField(allow_null=True, help_text="A guest's, or one that you may see.")
    paused = s.BooleanField(help_text="In an arena.")
    sits_out = s.ChoiceField(
        [mark for mark in Entrant.SitsOut.values if mark],
        allow_null=True,
        help_text="Of a Swiss's next round.",
    )


class Heading(Output):
    id = s.CharField()
    name = s.CharField()
    game = s.ChoiceField(list(GAME_TYPES))
    format = s.ChoiceField(Tournament.Format.values)
    status = s.ChoiceField(Status.values)
    open = s.BooleanField()
    boards = s.ChoiceField(Tournament.Boards.values)

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "class": s.CharField(allow_null=True, help_text="Its id.")}


def heading(tournament: Tournament) -> Json:
    named = ("id", "name", "format", "status", "open", "boards")
    return {
        **{name: getattr(tournament, name) for name in named},
        "game": tournament.kind,
        "class": tournament.school_class_id,
    }


def terms(tournament: Tournament) -> Json:
    named = (
        *("clock", "first_turn", "options", "rated", "games_per_pairing", "games_at_once"),
        *("one_bot_per_owner", "minutes", "rounds", "round", "stuck"),
    )
    return {
        **heading(tournament),
        **{name: getattr(tournament, name) for name in named},
        "draft": tournament.draft_version if tournament.has_draft else None,
        "ends_at": tournament.ends_at and tournament.ends_at.isoformat(),
    }


_FRIDAY = Tournament(
    id="hJ7kL9mN", name="Friday", kind="chess", format="swiss", clock={"initial": 600}
)


class TournamentList(Output):
    results = Heading(many=True)

    examples = {"One": {"results": [heading(_FRIDAY)]}}


class TournamentOutput(Heading):
    clock = ClockInput()
    first_turn = s.IntegerField(help_text="Seconds.")
    options = s.DictField()
    rated = s.BooleanField()
    games_per_pairing = s.IntegerField()
    games_at_once = s.IntegerField()
    one_bot_per_owner = s.BooleanField()
    minutes = s.IntegerField(allow_null=True, help_text="An arena's length.")
    ends_at = s.DateTimeField(allow_null=True, help_text="When it ended, or an arena will.")
    rounds = s.IntegerField(allow_null=True)
    round = s.IntegerField(help_text="The last published, of a Swiss or on wooden boards.")
    stuck = s.BooleanField(help_text="No legal next round exists, and the organiser must decide.")
    draft = s.IntegerField(allow_null=True, help_text="The version of an unpublished round.")
    standings = StandingOutput(many=True)

    examples = {"New": {**terms(_FRIDAY), "standings": []}}


def whole(tournament: Tournament, sight: Sight) -> Json:
    return {**terms(tournament), "standings": [row(each, sight) for each in standings(tournament)]}


def row(standing: Standing, sight: Sight) -> Json:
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
        "full_name": entrant.guest or sight.full_name(entrant.user) or None,
        "paused": entrant.paused,
        "sits_out": entrant.sits_out or None,
    }


_BOARD = {"id": 7, "round": 1, "board": 1, "first": "ana", "second": "guest:Odo Brack"}
_BOARD |= {"result": "first", "game": None, "on_wood": True}


class TournamentPairing(Output):
    id = s.IntegerField()
    round = s.IntegerField()
    board = s.IntegerField(help_text="From 1 in each round. Byes come after the games.")
    first = s.CharField()
    second = s.CharField(allow_null=True, help_text="Null for a bye.")
    result = s.ChoiceField([each for each in Pairing.Result.values if each], allow_null=True)
    game = s.CharField(allow_null=True, help_text="Its id, once it has started on a screen.")
    on_wood = s.BooleanField()

    examples = {"One": _BOARD}


class PairingList(Output):
    results = TournamentPairing(many=True)

    examples = {"One": {"results": [_BOARD]}}


class RecordedResult(TournamentPairing):
    note = s.CharField(allow_null=True, help_text="What a correction does not change.")

    examples = {"One": {**_BOARD, "note": None}}


class DeletedTournament(Output):
    id = s.CharField()

    examples = {"One": {"id": _FRIDAY.id}}


def pairings(tournament: Tournament, boards: Iterable[Board]) -> list[Json]:
    # Boards first: whoever is at one has been entered by then.
    boards = list(boards)
    names = {each.pk: str(each) for each in tournament.entrants.select_related("user")}
    return [
        {
            "id": board.id,
            "round": board.round,
            "board": board.number,
            "first": names[board.first],
            "second": names.get(board.second or 0),
            "result": board.result or None,
            "game": board.game_id,
            "on_wood": board.on_wood,
        }
        for board in boards
    ]
