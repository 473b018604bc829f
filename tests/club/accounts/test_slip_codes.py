import logging

import pytest
from django.core import serializers
from django.test import Client

from club.accounts.models import SlipCode, User
from club.accounts.templatetags.qr_codes import qr_code
from club.classes.enrolment import reset_passwords
from club.server.logs import DiscreetFormatter


@pytest.fixture
def code(organiser, school_class, ana):
    school_class("7B", pupils=[ana])
    return organiser.post("classes/7B/passwords", pupils=["ana"])["slips"][0]["code"]


def whom_it_logs_in(code):
    browser = Client()
    browser.post("/slip/", {"code": code})
    return browser.get("/api/v1/me").json().get("name")


def test_the_code_logs_its_pupil_in_every_week(code):
    assert whom_it_logs_in(code) == "ana"
    assert whom_it_logs_in(code) == "ana"


@pytest.mark.parametrize("wrong", ["", "x" * 22, "é"])
def test_another_code_says_whom_to_ask(code, wrong):
    assert "Ask your teacher" in Client().post("/slip/", {"code": wrong}).text


def test_it_is_stored_only_as_a_digest_and_kept_out_of_logs(code):
    assert code not in serializers.serialize("json", SlipCode.objects.all())
    assert whom_it_logs_in(SlipCode.objects.get().digest) is None
    record = logging.makeLogRecord({"msg": f"http://club/slip/#{code}"})
    assert code not in DiscreetFormatter().format(record)


def test_it_dies_with_a_new_slip(organiser, code):
    (slip,) = organiser.post("classes/7B/passwords", pupils=["ana"], again=True)["slips"]
    assert whom_it_logs_in(code) is None
    assert whom_it_logs_in(slip["code"]) == "ana"


def test_it_dies_with_a_password_that_is_set_any_other_way(code):
    pupil = User.objects.named("ana")
    pupil.set_password("one of her own")
    pupil.save()
    assert whom_it_logs_in(code) is None


@pytest.mark.parametrize("change", [{"is_organiser": True}, {"is_active": False}])
def test_it_fails_for_an_account_that_has_changed(code, change):
    User.objects.filter(username="ana").update(**change)
    assert whom_it_logs_in(code) is None


def test_it_fails_once_its_pupil_teaches(school_class, ana, code):
    school_class("8C", teacher=ana)
    assert whom_it_logs_in(code) is None


def test_teachers_and_organisers_get_none(school_class, organiser, ana, ben):
    school_class("7B", teacher=ana)
    slips = reset_passwords([organiser.user, ana.user, ben.user])
    assert [bool(slip.code) for slip in slips] == [False, False, True]
    assert organiser.post("classes/7B/teachers/new", 201, name="ms.new")["slips"][0]["code"] is None


def test_the_printed_slip_carries_the_code_after_a_hash(organiser, school_class, ana):
    seven = school_class("7B", pupils=[ana])
    page = organiser.browser.post(f"/classes/{seven.id}/passwords", {"pupils": ["ana"]})
    (slip,) = page.context["slips"]
    assert qr_code(f"http://testserver/slip/#{slip.code}") in page.text
