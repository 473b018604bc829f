"""Making, changing and archiving classes."""

import pytest
from django.db import IntegrityError
from django.utils import timezone

from club.classes.models import SchoolClass
from club.desk.removal import remove


def names(caller, path):
    return [pupil["name"] for pupil in caller.get(path)["pupils"]]


def test_a_teacher_lists_their_own_classes_and_an_organiser_all(lee, organiser, seven, eight):
    assert [each["name"] for each in lee.get("classes")["results"]] == ["7B"]
    assert [each["name"] for each in organiser.get("classes")["results"]] == ["7B", "8C"]
    assert eight not in lee.browser.get("/classes").text


def test_only_teachers_and_organisers_have_the_link(lee, organiser, ana, seven):
    assert 'href="/classes"' in lee.browser.get("/help").text
    assert 'href="/classes"' in organiser.browser.get("/help").text
    assert 'href="/classes"' not in ana.browser.get("/help").text


def test_the_page_makes_a_class_and_keeps_a_name_that_is_taken(lee, seven):
    made = lee.browser.post("/classes", {"name": " Chess  club "}, follow=True)
    assert made.context["school_class"].name == "Chess club"
    again = lee.browser.post("/classes", {"name": "7b"})
    assert "There is a class called 7b already." in again.text
    assert 'value="7b"' in again.text


def test_renaming_to_a_name_in_use_is_refused(lee, seven, eight):
    assert lee.post(f"{seven}/rename", name="7b")["name"] == "7b"
    page = lee.browser.post(f"/{seven}/rename", {"name": "8c"}, follow=True)
    assert 'role="alert">There is a class called 8c already.' in page.text
    assert lee.get(seven)["name"] == "7b"


def test_a_name_stays_text(lee, seven):
    lee.post(f"{seven}/rename", name='<b>"7/B"')
    for page in ("", "/manage", "/wall", "/pair/chess", "/archive"):
        assert '<b>"7' not in lee.browser.get(f"/{seven}{page}").text
    assert lee.browser.get(f"/{seven}/report.csv").status_code == 200


def test_a_pupil_may_be_in_several_classes_and_twice_is_once(lee, seven):
    club = f"classes/{lee.post('classes', 201, name='Club')['id']}"
    for _ in range(2):
        lee.post(f"{club}/pupils", pupils=["ana"])
        lee.post(f"{seven}/pupils/remove", pupils=["ana"])
    assert names(lee, club) == ["ana"]
    assert names(lee, seven) == ["ben"]


def test_the_page_asks_before_it_takes_a_pupil_out(lee, seven):
    page = lee.browser.post(f"/{seven}/pupils/remove", {"pupils": ["ana"]})
    assert "Anastasia Petrova will leave the class" in page.text
    assert names(lee, seven) == ["ana", "ben"]
    lee.browser.post(f"/{seven}/pupils/remove", {"pupils": ["ana"], "confirmed": ""})
    assert names(lee, seven) == ["ben"]


def test_a_form_with_nobody_ticked_says_so(lee, seven):
    page = lee.browser.post(f"/{seven}/passwords", follow=True)
    assert "Choose at least one person." in page.text


def test_archiving_is_confirmed_first(lee, seven):
    assert "Archive 7B?" in lee.browser.get(f"/{seven}/archive").text
    assert not lee.get(seven)["archived"]
    assert "was archived on" in lee.browser.post(f"/{seven}/archive", follow=True).text


def test_archiving_lifts_the_switches_and_the_pause(lee, ana, ben, seven):
    game = ana.create("chess", ben, clock={"initial": 300})
    lee.post(f"{seven}/switches", off=["chat"])
    lee.post(f"{seven}/pause", paused=True)
    lee.post(f"{seven}/archive")
    assert not ana.view(game)["paused"]
    ana.do(game, "chat", 201, text="Hello")


def test_the_database_allows_an_archived_class_no_pause(seven):
    with pytest.raises(IntegrityError):
        SchoolClass.objects.update(archived_at=timezone.now(), paused_at=timezone.now())


@pytest.mark.parametrize(
    ("call", "body"),
    [
        ("rename", {"name": "New"}),
        ("pupils", {"pupils": ["cai"]}),
        ("pupils/remove", {"pupils": ["ana"]}),
        ("passwords", {"pupils": ["ana"]}),
        ("teachers", {"name": "cai"}),
        ("teachers/new", {"name": "dr.new"}),
        ("switches", {"off": ["chat"]}),
        ("pause", {"paused": True}),
        ("pair", {"game": "chess"}),
        ("call-off", {}),
    ],
)
def test_an_archived_class_is_read_only(organiser, seven, call, body):
    before = organiser.post(f"{seven}/archive")
    assert "archived" in organiser.post(f"{seven}/{call}", 403, **body)["detail"]
    assert organiser.post(f"{seven}/archive") == before


def test_its_name_is_free_again_so_it_may_need_another_to_come_back(lee, organiser, seven):
    lee.post(f"{seven}/archive")
    lee.post("classes", 201, name="7B")
    assert "name" in organiser.post(f"{seven}/restore", 400)["fields"]
    assert not organiser.post(f"{seven}/restore", name="7B, last year")["archived"]


def test_a_teacher_who_has_left_can_be_removed_from_an_archived_class(lee, organiser, seven):
    lee.post(f"{seven}/archive")
    organiser.post(f"{seven}/teachers/remove", name="ms.lee")
    lee.get("classes", 403)


def test_a_deleted_account_leaves_its_classes(organiser, lee, ana, seven):
    remove(organiser.user, ana.user)
    remove(organiser.user, lee.user)
    assert names(organiser, seven) == ["ben"]
    assert organiser.get(seven)["teachers"] == []


def test_the_log_tells_what_was_done(lee, organiser, seven):
    lee.post(f"{seven}/pupils/remove", pupils=["ana"])
    assert "Took out ana." in organiser.browser.get("/admin/admin/logentry/").text
