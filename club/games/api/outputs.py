"""What the game calls answer, for the OpenAPI schema."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers as s

from club.accounts.api import Account
from club.api.schema import Error, Output, answer, numbers

from .. import conflicts, policy, wording
from ..models import ChatLine, Game, Move, Status
from ..registry import GAME_TYPES
from .examples import MOVES, VIEWS
from .inputs import ClockInput, name_for

REASONS = sorted({*wording.REASONS}.union(*(model.endings for model in GAME_TYPES.values())))


def _one_of(name: str, shapes: Any, by: str | None = None) -> Any:
    return PolymorphicProxySerializer(name, shapes, resource_type_field_name=by, many=False)


def _list_of(shape: Any) -> s.ListField:
    return s.ListField(child=_field_of(shape))


def _field_of(shape: Any) -> Any:
    return extend_schema_field(shape)(type("Shaped", (s.JSONField,), {}))()


class SeatHolder(Output):
    name = s.CharField(allow_null=True, help_text="Null for an open seat.")
    kind = s.ChoiceField(["human", "bot", "computer"], allow_null=True)


class Face(Output):
    display_name = s.CharField(allow_null=True, help_text="What people read in place of `name`.")
    avatar = s.CharField(allow_null=True, help_text="`/static/club/faces/AVATAR.svg` shows it.")
    guest = s.BooleanField(help_text="They came by the table's link, with no account.")
    kept_for = s.CharField(
        allow_null=True, help_text="Who may take this seat back from a computer."
    )


class Offer(Output):
    id = s.IntegerField()
    type = s.ChoiceField(["draw", "takeback"])
    seat = s.IntegerField()


class Hint(Output):
    action = s.CharField(allow_null=True, help_text="Null while the computer thinks.")


class SeatRating(Output):
    rating = s.IntegerField(help_text="Before this game.")
    provisional = s.BooleanField()
    change = s.IntegerField(allow_null=True)


class Result(Output):
    winners = numbers("Seats. None is a draw.")
    reason = s.ChoiceField(REASONS)


class Declined(Output):
    seat = s.IntegerField()
    reason = s.CharField(allow_blank=True)


class Ending(Output):
    code = s.CharField(help_text="Which sentence `summary` is. Later releases may add codes.")
    winners = numbers("Seats.")
    losers = numbers("Seats that were beaten, without those that had left.")
    by = s.IntegerField(allow_null=True, help_text="The seat that called it off or declined.")
    note = s.CharField(allow_blank=True, help_text="The reason that a person gave.")
    figures = s.DictField(child=s.IntegerField(), help_text="The game's own, such as `points`.")


class CommonView(Output):
    id = s.CharField()
    status = s.ChoiceField(Status.values)
    version = s.IntegerField(help_text="Rises with every change.")
    seats = SeatHolder(many=True)
    faces = Face(many=True, help_text="By seat.")
    rated = s.BooleanField()
    ratings = s.ListField(child=SeatRating(allow_null=True), allow_null=True)
    imported = s.BooleanField(help_text="Read from a file. Its names stand for no account.")
    tournament = s.CharField(allow_null=True, help_text="Its id.")
    you = s.IntegerField(allow_null=True, help_text="The caller's seat. Null for a spectator.")
    turn = s.IntegerField(allow_null=True, help_text="Null unless playing.")
    legal_actions = s.ListField(child=s.CharField(), help_text="Empty unless it is your turn.")
    move_count = s.IntegerField()
    clock = ClockInput(allow_null=True)
    time_odds = numbers(
        "The seconds that each seat began with, if odds are given.", allow_null=True
    )
    clocks = numbers("Milliseconds left when this was sent.", allow_null=True)
    ticking = s.BooleanField(help_text="Whether the clock of `turn` runs.")
    paused = s.BooleanField(help_text="The organiser has stopped every clock.")
    abort_in = s.IntegerField(allow_null=True, help_text="Milliseconds left for a first turn.")
    absence = s.ChoiceField(
        [each.value for each in policy.Absence],
        allow_null=True,
        help_text="What comes of missing that first turn.",
    )
    excused = s.BooleanField(help_text="That first turn waits for the end of another game.")
    can_abort = s.BooleanField()
    can_take_back = s.BooleanField(help_text="Whether the caller may ever ask for a takeback.")
    awaits_step = s.BooleanField(help_text="A computer waits for `/step`.")
    waiting_for = numbers("Seats that have not joined.")
    host_offline = s.BooleanField(help_text="The table waits, and its seated host is not online.")
    declined = Declined(many=True, help_text="Invitees who said no, at a table that waits on.")
    departed = numbers("Seats that left a game which went on.")
    vacated = numbers("Seats that the caller may give to a computer.")
    offers = Offer(many=True)
    can_hint = s.BooleanField(help_text="Whether the caller plays only against computers.")
    hint = Hint(allow_null=True, help_text="After `/hint`, until the next move.")
    chat_lines = s.IntegerField(help_text="Rises when there is chat to fetch.")
    result = Result(allow_null=True)
    ending = Ending(allow_null=True, help_text="How it ended, as a code with parameters.")
    summary = s.CharField(allow_null=True, help_text="How it ended, in words.")
    rematch = s.CharField(allow_null=True, help_text="The next game's id.")


def _view_of(model: type[Game]) -> Any:
    own = {
        "game": s.ChoiceField([model.slug]),
        "options": model.options_input(),
        "state": model.state_output(),
    }
    return type(name_for(model, "View"), (CommonView,), own)


VIEW_SHAPES = {slug: _view_of(model) for slug, model in GAME_TYPES.items()}
View = _one_of("View", VIEW_SHAPES, by="game")
View.examples = VIEWS
_A_VIEW = next(iter(VIEWS.values()))


class GamePage(Output):
    results = _list_of(View)
    next = s.CharField(allow_null=True, help_text="The address of the next page.")

    examples = {"The last page": {"results": list(VIEWS.values()), "next": None}}


class Turns(Output):
    results = _list_of(View)
    invitations = s.ListField(child=_field_of(View), required=False)

    examples = {"Two turns": {"results": list(VIEWS.values())}, "None in time": {"results": []}}


class Lobby(Output):
    tables = _list_of(View)
    playing = _list_of(View)
    online = Account(many=True)

    examples = {"Quiet": {"tables": [], "playing": [], "online": [*Account.examples.values()]}}


class Opponent(Account):
    display_name = s.CharField()
    avatar = s.CharField()
    online = s.BooleanField()
    won = s.IntegerField(help_text="By the caller.")
    drawn = s.IntegerField()
    lost = s.IntegerField()


class Opponents(Output):
    results = Opponent(many=True)

    examples = {"Nobody yet": {"results": []}}


class CommonMove(Output):
    number = s.IntegerField()
    seat = s.IntegerField(allow_null=True)
    type = s.ChoiceField(Move.Type.values)
    action = s.CharField(allow_blank=True)
    clock = s.IntegerField(allow_null=True, help_text="The seat's milliseconds after its turn.")
    move_count = s.IntegerField(required=False, help_text="In the log: the moves then standing.")


_AnyMove = type("Move", (CommonMove, *(model.move_output for model in GAME_TYPES.values())), {})


class Moves(Output):
    results = _AnyMove(many=True)

    examples = {title: {"results": [move]} for title, move in MOVES.items()}


class Record(CommonView):
    """A view, with the moves."""

    moves = _AnyMove(many=True)

    examples = {title: {**view, "moves": [MOVES[title]]} for title, view in VIEWS.items()}


class States(Output):
    results = _list_of(_one_of("State", [model.state_output for model in GAME_TYPES.values()]))

    examples = {title: {"results": [view["state"]]} for title, view in VIEWS.items()}


class Line(Account):
    id = s.IntegerField()
    text = s.CharField(allow_blank=True)
    display_name = s.CharField(required=False)
    guest = s.BooleanField(required=False)

    examples = {"A line": {"id": 1, "name": "ana", "kind": "human", "text": "Good luck!"}}


class Chat(Output):
    enabled = s.BooleanField()
    room = s.ChoiceField(ChatLine.Room.values)
    results = Line(many=True)

    examples = {"Chat": {"enabled": True, "room": "players", "results": [*Line.examples.values()]}}


_CONFLICTS = {
    conflicts.NotYourTurn: "It is not your turn, but ana’s.",
    conflicts.StaleVersion: "A move was made since that version. Look again.",
    conflicts.NotStarted: "The game starts when everyone has joined.",
    conflicts.GameOver: "The game is over.",
    conflicts.SeatTaken: "Every seat is taken or promised, but you can watch.",
}


class Conflict(Error):
    game = _field_of(View)

    examples = {
        kind.code: {"code": kind.code, "detail": detail, "game": _A_VIEW}
        for kind, detail in _CONFLICTS.items()
    }


A_VIEW = {200: answer(View, "The caller's view")}
A_CHANGE = {**A_VIEW, 409: answer(Conflict, "Not now. `game` is the current view.")}
