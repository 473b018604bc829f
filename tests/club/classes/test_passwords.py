"""Every road by which a teacher might come by a password that is not theirs to have."""

import pytest
from django.contrib.admin.models import LogEntry

from club.accounts.models import User
from club.classes.services import passwords
from tests.support import desk
from tests.support.callers import PASSWORD


def has_password(name, password=PASSWORD):
    return User.objects.named(name).check_password(password)


def new_class(teacher, name="Club"):
    return f"classes/{teacher.post('classes', 201, name=name)['id']}"


def test_a_teacher_gives_a_pupil_a_password_and_it_is_logged(lee, seven):
    (slip,) = lee.post(f"{seven}/passwords", pupils=["ANA"])["slips"]
    assert slip["full_name"] == "Anastasia Petrova"
    assert has_password("ana", slip["password"])
    assert has_password("ben")
    assert LogEntry.objects.get(user=lee.user).object_repr == "ana"


def test_a_second_password_within_the_hour_asks_first(lee, seven):
    (first,) = lee.post(f"{seven}/passwords", pupils=["ana"])["slips"]
    assert "again" in lee.post(f"{seven}/passwords", 400, pupils=["ana", "ben"])["fields"]
    assert has_password("ana", first["password"])
    assert has_password("ben")
    lee.post(f"{seven}/passwords", pupils=["ana"], again=True)
    assert not has_password("ana", first["password"])


def test_the_desk_and_the_class_know_of_each_others_slips(lee, organiser, seven, ana, ben):
    desk.for_selected(organiser, desk.USERS, "give_new_passwords", ana.user.pk)
    lee.post(f"{seven}/passwords", 400, pupils=["ana"])
    lee.post(f"{seven}/passwords", pupils=["ben"])
    page = desk.for_selected(organiser, desk.USERS, "give_new_passwords", ben.user.pk)
    assert "New passwords again?" in page.text


def test_the_page_asks_again_and_then_prints_slips(lee, seven):
    browser, form = lee.browser, {"pupils": ["ana"]}
    assert "Anastasia Petrova" in browser.post(f"/{seven}/passwords", form).text
    assert "that slip stops working" in browser.post(f"/{seven}/passwords", form).text
    page = browser.post(f"/{seven}/passwords", {**form, "confirmed": ""})
    assert has_password("ana", page.context["slips"][0].password)
    assert "no-store" in page["Cache-Control"]


def test_a_disabled_pupil_is_left_out(lee, organiser, seven, ana):
    desk.disable(organiser, ana)
    assert lee.post(f"{seven}/passwords", pupils=["ana", "ben"])["left_out"] == ["ana"]
    assert has_password("ana")


@pytest.mark.parametrize("name", ["cai", "loner", "teacher", "mr.ray", "ms.lee"])
def test_nobody_else_can_be_taken_in_or_given_a_password(
    lee, seven, eight, organiser, account, name
):
    account("loner")
    for path in (seven, new_class(lee)):
        lee.post(f"{path}/pupils", 403, pupils=[name])
        lee.post(f"{path}/passwords", 403, pupils=[name])
    assert has_password(name)


def test_one_outsider_among_own_pupils_lets_nobody_in(lee, seven):
    club = new_class(lee)
    lee.post(f"{club}/pupils", 403, pupils=["ana", "cai"])
    assert lee.get(club)["pupils"] == []


def test_a_bot_is_no_pupil(organiser, seven, account):
    account("robo", bot=True)
    organiser.post(f"{seven}/pupils", 400, pupils=["robo"])


@pytest.mark.parametrize("name", ["teacher", "mr.ray"])
def test_an_organiser_or_a_teacher_among_the_pupils_is_out_of_reach(
    lee, organiser, seven, eight, account, name
):
    account("head", organiser=True).post(f"{seven}/pupils", pupils=[name])
    assert lee.post(f"{seven}/passwords", pupils=[name, "ana"])["left_out"] == [name]
    lee.post(f"{new_class(lee)}/pupils", 403, pupils=[name])
    assert has_password(name)


def test_so_is_a_teacher_whose_classes_are_all_archived(lee, ray, organiser, seven, eight):
    organiser.post(f"{seven}/pupils", pupils=["mr.ray"])
    ray.post(f"{eight}/archive")
    lee.post(f"{seven}/passwords", 403, pupils=["mr.ray"])


def test_what_an_organiser_takes_in_is_the_teachers_to_help(lee, organiser, seven):
    organiser.post(f"{seven}/pupils", pupils=["cai"])
    assert len(lee.post(f"{seven}/passwords", pupils=["cai"])["slips"]) == 1


def test_a_pupil_who_was_taken_out_cannot_be_taken_back(lee, seven):
    lee.post(f"{seven}/pupils/remove", pupils=["ana"])
    lee.post(f"{seven}/pupils", 403, pupils=["ana"])
    lee.post(f"{seven}/passwords", 403, pupils=["ana"])


def test_archiving_ends_the_power_and_the_teacher_cannot_undo_it(lee, organiser, seven):
    lee.post(f"{seven}/archive")
    lee.post(f"{seven}/passwords", 403, pupils=["ana"])
    lee.post(f"{new_class(lee, '7B')}/pupils", 403, pupils=["ana"])
    lee.post(f"{seven}/restore", 403, name="Old")
    organiser.post(f"{seven}/restore", name="Old")
    lee.post(f"{seven}/passwords", pupils=["ana"])


def test_a_co_teachers_other_class_lends_no_power(lee, ray, organiser, seven, eight):
    organiser.post(f"{seven}/teachers", name="mr.ray")
    lee.post(f"{seven}/pupils", 403, pupils=["cai"])


def test_an_archived_class_of_ones_own_and_anothers_present_one_do_not_add_up(
    lee, organiser, seven, eight
):
    organiser.post(f"{eight}/pupils", pupils=["ana"])
    lee.post(f"{seven}/archive")
    lee.post(f"{new_class(lee)}/pupils", 403, pupils=["ana"])


def test_a_removed_teacher_has_no_power_and_the_organiser_hears_of_what_is_left(
    lee, organiser, seven
):
    club = new_class(lee)
    lee.post(f"{club}/pupils", pupils=["ana"])
    page = organiser.browser.post(f"/{seven}/teachers/remove", {"name": "ms.lee"}, follow=True)
    assert "still teach some of these pupils in Club" in page.text
    lee.post(f"{seven}/passwords", 403, pupils=["ben"])
    lee.post(f"{club}/pupils", 403, pupils=["ben"])


@pytest.mark.parametrize("past", ["present", "taken out", "archived"])
class TestAPupilWhoIsPromoted:
    """The teacher has kept the slip, a login and a token."""

    @pytest.fixture
    def login(self, lee, seven, ana, past):
        if past == "taken out":
            lee.post(f"{seven}/pupils/remove", pupils=["ana"])
        if past == "archived":
            lee.post(f"{seven}/archive")
        return ana.browser

    def test_to_teacher_gets_a_new_password(self, login, organiser, ana, eight):
        (slip,) = organiser.post(f"{eight}/teachers", name="ana")["slips"]
        assert has_password("ana", slip["password"])
        assert login.get("/api/v1/me").status_code == 401
        ana.get("me", 401)
        assert organiser.post(f"{eight}/teachers", name="ana")["slips"] == []

    def test_to_organiser_loses_the_old_one(self, login, organiser, ana):
        form = {"username": "ana", "kind": "human", "challengers": "anyone"}
        form |= {"is_active": "on", "is_organiser": "on"}
        page = organiser.browser.post(f"{desk.USERS}{ana.user.pk}/change/", form, follow=True)
        assert "Give them a new password" in page.text
        assert not has_password("ana")
        assert login.get("/api/v1/me").status_code == 401
        ana.get("me", 401)


def test_someone_who_was_never_a_pupil_keeps_their_password_as_a_teacher(organiser, seven):
    assert organiser.post(f"{seven}/teachers", name="cai")["slips"] == []
    assert has_password("cai")


def test_a_promotion_during_the_hashing_is_noticed(lee, seven, monkeypatch):
    def promote_and_make():
        User.objects.filter(username="ana").update(is_organiser=True)
        return "bako-timu-47"

    monkeypatch.setattr(passwords, "easy_secret", promote_and_make)
    answer = lee.post(f"{seven}/passwords", pupils=["ana", "ben"])
    assert [slip["name"] for slip in answer["slips"]] == ["ben"]
    assert has_password("ana")


def test_an_organiser_makes_a_teachers_account_with_a_slip(organiser, seven):
    (slip,) = organiser.post(f"{seven}/teachers/new", 201, name="dr.new", full_name="Dr New")[
        "slips"
    ]
    assert has_password("dr.new", slip["password"])
    assert organiser.get(seven)["teachers"] == ["dr.new", "ms.lee"]
    assert not User.objects.named("dr.new").is_staff


def test_making_a_teacher_does_not_take_over_an_account(organiser, seven):
    organiser.post(f"{seven}/teachers/new", 400, name="Cai")
    assert has_password("cai")
    assert organiser.get(seven)["teachers"] == ["ms.lee"]
