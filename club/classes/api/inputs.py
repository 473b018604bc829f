"""What the calls on a class accept. Its pages check their forms with the same."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers as s

from club.accounts.names import LONGEST_NAME
from club.api.inputs import Choice, Input
from club.games.api.inputs import PairingInput
from club.games.switches import CHAT, titles

from ..models import LONGEST_CLASS_NAME
from ..services.lessons import MOST_MINUTES, USUAL_MINUTES
from ..services.pairing import RANDOM, STRENGTH

MOST_NAMES = 1000


class ClassNameInput(Input):
    name = s.CharField(max_length=LONGEST_CLASS_NAME)

    examples = {"A name": {"name": "7B"}}


class RestoreInput(Input):
    name = s.CharField(
        max_length=LONGEST_CLASS_NAME,
        allow_blank=True,
        default="",
        help_text="If a newer class has taken its own.",
    )

    examples = {"Under another name": {"name": "7B, last year"}}


class PupilsInput(Input):
    pupils = s.ListField(child=s.CharField(max_length=LONGEST_NAME), max_length=MOST_NAMES)

    examples = {"Two": {"pupils": ["ana", "ben"]}}


class PasswordsInput(PupilsInput):
    again = s.BooleanField(default=False, help_text="Even if that spoils a slip of the last hour.")


class TeacherInput(Input):
    name = s.CharField(max_length=LONGEST_NAME)

    examples = {"A login": {"name": "ms.lee"}}


class NewTeacherInput(TeacherInput):
    full_name = s.CharField(max_length=100, allow_blank=True, default="")


class SwitchesInput(Input):
    off = s.ListField(child=Choice(list(titles())), help_text="The rest is switched on.")
    minutes = s.IntegerField(min_value=1, max_value=MOST_MINUTES, default=USUAL_MINUTES)

    examples = {"No chat": {"off": [CHAT], "minutes": 45}, "All on": {"off": []}}


class PauseInput(Input):
    paused = s.BooleanField()

    examples = {"Pause": {"paused": True}}


class PairEveryoneInput(PairingInput):
    by = Choice([STRENGTH, RANDOM], default=STRENGTH)
    options = s.DictField(required=False, allow_null=True)
    level = s.IntegerField(
        min_value=0, max_value=999, default=1, help_text="Of the computer for an odd one out."
    )


class CallOffInput(Input):
    games = s.ListField(
        child=s.CharField(max_length=8), required=False, help_text="Only these of them."
    )

    examples: dict[str, Any] = {"One": {"games": ["Ab3dE6gH"]}}


class PeriodQuery(s.Serializer[Any]):
    since = s.DateField(required=False, help_text="The first day, in the club's time zone.")
    until = s.DateField(required=False, help_text="The last day.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.keys() == {"since", "until"} and attrs["since"] > attrs["until"]:
            raise s.ValidationError({"until": _("The last day is before the first.")})
        return attrs
