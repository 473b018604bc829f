from base64 import b64encode

import jsonschema
import pytest

from club.accounts.models import User
from tests.club.test_schema import as_json_schema

from .files import CASES

INTO_7B = {"class": "7B"}


def case(name):
    return b64encode((CASES / name).read_bytes()).decode()


def test_a_preview_shows_the_reading_and_makes_nobody(organiser):
    seen = organiser.post("enrolments/preview", file=case("role-column.csv"))
    assert seen["heading"] == 1
    assert seen["columns"] == ["name", "email", "role"]
    assert [pupil["login"] for pupil in seen["pupils"]] == ["tamsin.quill", "odo.brack", "ida.fenn"]
    assert seen["pupils"][2]["note"] == "Its role is Teacher."
    assert User.objects.count() == 1


def test_enrolling_gives_passwords_to_newcomers_alone(organiser):
    organiser.post("enrolments", 201, text="Odo Brack")
    done = organiser.post("enrolments", 201, file=case("class.xlsx"), **INTO_7B)
    tamsin, odo = done["pupils"]
    assert User.objects.named("tamsin.quill").check_password(tamsin["password"])
    assert odo["action"] == "joins"
    assert odo["password"] is None
    assert done["classes"] == [
        {"id": User.objects.named("odo.brack").classes.get().pk, "name": "7B"}
    ]


def test_every_choice_can_be_made(organiser, ana):
    choices = {"delimiter": "semicolon", "heading": 1, "columns": ["last", "first"]}
    choices |= {"take": [3], "leave_out": [2], "new": [3], "same": [{"row": 4, "who": "ana"}]}
    seen = organiser.post("enrolments/preview", text="A;B\nWu;Al\nStudent;Test\nLi;Ana", **choices)
    assert [pupil["login"] for pupil in seen["pupils"]] == ["test.student", "ana"]


def test_a_doubt_is_refused_until_its_preview_has_been_seen(organiser):
    text = "Tamsin,Quill\nOdo,Brack"
    assert list(organiser.post("enrolments", 400, text=text)["fields"]) == ["columns"]
    seen = organiser.post("enrolments/preview", text=text)["fingerprint"]
    organiser.post("enrolments", 201, text=text, fingerprint=seen)
    again = organiser.post("enrolments", 400, text=text, fingerprint=seen)
    assert list(again["fields"]) == ["fingerprint"]


def test_a_teacher_is_refused_anothers_class(ana, ben, school_class):
    school_class("7B", ana)
    school_class("8C", ben)
    ben.post("enrolments", 403, text="Bo Li", **INTO_7B)
    ana.post("enrolments", 201, text="Bo Li", **INTO_7B)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "text"),
        ({"text": "Bo", "file": "Qm8="}, "text"),
        ({"file": "Bö!"}, "file"),
        ({"text": "Bo", "columns": ["surname"]}, "columns"),
        ({"file": "Qm8=", "encoding": "zip"}, "encoding"),
        ({"text": "Bo", "same": [{"row": 1, "who": "row:1"}]}, "same"),
    ],
)
def test_bad_input_names_its_field(organiser, body, field):
    assert list(organiser.post("enrolments", 400, **body)["fields"]) == [field]


@pytest.mark.parametrize(
    ("call", "status", "shape"),
    [("enrolments/preview", 200, "ListPreview"), ("enrolments", 201, "Enrolment")],
)
def test_the_answers_fit_the_schema(organiser, call, status, shape):
    components = as_json_schema(organiser.get("schema")["components"])
    answer = organiser.post(call, status, file=case("canvas.csv"))
    jsonschema.validate(answer, {"$ref": f"#/components/schemas/{shape}", "components": components})
    assert answer.keys() == components["schemas"][shape]["properties"].keys()
