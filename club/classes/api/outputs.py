"""What the calls on a class answer, and its description for the schema."""

from collections.abc import Iterable

from rest_framework import serializers as s

from club.accounts.models import User
from club.api.schema import Output
from club.games.playable import Json
from club.live import presence

from ..enrolment import Slip
from ..models import SchoolClass
from ..report import Line
from ..selectors import by_name
from ..services.pairing import Round, odd_one_out
from ..slips import CODE_HELP, secrets_of

HEADING = {
    "id": "Kp2mQx9Z",
    "name": "7B",
    "archived": False,
    "paused": False,
    "switched_off": ["chat"],
    "switched_off_until": "2026-03-02T10:45:00Z",
    "teachers": ["ms.lee"],
}
ZOE = {"name": "zoe.muller", "full_name": "Zoë Müller"}
SLIP = {**ZOE, "password": "bako-timu-47", "code": "3q2-7wEjRGeT1vJx0cLbnA"}


class ClassHeading(Output):
    id = s.CharField()
    name = s.CharField()
    archived = s.BooleanField()
    paused = s.BooleanField()
    switched_off = s.ListField(child=s.CharField(), help_text="`chat`, games, and their aids.")
    switched_off_until = s.DateTimeField(allow_null=True)
    teachers = s.ListField(child=s.CharField())


class ClassList(Output):
    results = ClassHeading(many=True)

    examples = {"One": {"results": [HEADING]}}


class NamedPerson(Output):
    name = s.CharField()
    full_name = s.CharField(allow_blank=True)


class ClassPupil(NamedPerson):
    enabled = s.BooleanField()
    here = s.BooleanField()


class WholeClass(ClassHeading):
    pupils = ClassPupil(many=True)

    examples = {"One pupil": {**HEADING, "pupils": [{**ZOE, "enabled": True, "here": True}]}}


class GivenPassword(NamedPerson):
    password = s.CharField()
    code = s.CharField(allow_null=True, help_text=CODE_HELP)


class GivenPasswords(Output):
    slips = GivenPassword(many=True, help_text="They cannot be shown again.")
    left_out = s.ListField(child=s.CharField())

    examples = {"One": {"slips": [SLIP], "left_out": []}}


class PairedGame(Output):
    id = s.CharField()
    players = s.ListField(child=s.CharField())


class PairedClass(Output):
    id = s.CharField(help_text="The class's.")
    games = PairedGame(many=True)
    odd_one_out = s.CharField(allow_null=True)
    busy = s.ListField(child=s.CharField(), help_text="Here, but left in the games they were in.")

    examples = {
        "Two pupils": {
            "id": HEADING["id"],
            "games": [{"id": "Ab3dE6gH", "players": ["ana", "ben"]}],
            "odd_one_out": None,
            "busy": [],
        }
    }


class CalledOff(Output):
    called_off = s.IntegerField()

    examples = {"Twelve": {"called_off": 12}}


class PupilRecord(Output):
    game = s.CharField()
    games = s.IntegerField()
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    rating_change = s.IntegerField(allow_null=True, help_text="Null if no game was rated.")


class ReportLine(NamedPerson):
    records = PupilRecord(many=True)


class ClassReport(Output):
    results = ReportLine(many=True)

    examples = {"One": {"results": [{**ZOE, "records": []}]}}


def heading(school_class: SchoolClass) -> Json:
    off = school_class.off_now
    return {
        "id": school_class.id,
        "name": school_class.name,
        "archived": school_class.is_archived,
        "paused": school_class.paused_at is not None,
        "switched_off": off,
        "switched_off_until": school_class.switched_off_until if off else None,
        "teachers": [teacher.username for teacher in school_class.teachers.all()],
    }


def whole(school_class: SchoolClass) -> Json:
    def is_here(pupil: User) -> bool:
        return pupil.is_active and not school_class.is_archived and presence.is_online(pupil)

    pupils = [
        _named(pupil) | {"enabled": pupil.is_active, "here": is_here(pupil)}
        for pupil in by_name(school_class.pupils.all())
    ]
    return heading(school_class) | {"pupils": pupils}


def _named(person: User) -> Json:
    """Whoever runs a class may read its pupils' full names."""
    return {"name": person.username, "full_name": person.full_name}


def given(slips: Iterable[Slip], left_out: Iterable[User] = ()) -> Json:
    return {
        "slips": [_named(slip.user) | secrets_of(slip) for slip in slips],
        "left_out": [person.username for person in left_out],
    }


def paired(done: Round) -> Json:
    odd = next(filter(None, map(odd_one_out, done.games)), None)
    return {
        "id": done.school_class.id,
        "games": [
            {"id": game.id, "players": [seat.name for seat in game.seating]} for game in done.games
        ],
        "odd_one_out": odd.username if odd else None,
        "busy": [pupil.username for pupil in done.busy],
    }


def reported(line: Line) -> Json:
    records = [{"game": slug, **record.figures} for slug, record in line.records.items()]
    return _named(line.pupil) | {"records": records}
