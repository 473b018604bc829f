"""A request that is sent again gets the first one's answer, and is not done again."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import httpx
import pytest
from django.contrib.admin.models import LogEntry
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError
from django.test import Client
from django.utils import timezone

from club.accounts import services
from club.accounts.models import Club, Token, User
from club.games.models import Game
from club.receipts.models import Receipt
from tests.support.callers import PASSWORD
from tests.support.desk import USERS

ENROL, PAUSE = "/admin/desk/enrol", "/admin/desk/pause"
NEW_PASSWORD = "a-newer-password-42"


def token_in(page):
    return re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]


def passwords_on(slips):
    return re.findall(r'Password</dt><dd translate="no">(.+?)</dd>', slips.text)


def browser_of(person=None):
    client = Client(enforce_csrf_checks=True)
    if person:
        client.force_login(person.user, "django.contrib.auth.backends.ModelBackend")
    return client


class Form:
    """As one page drew it, with its fields filled in."""

    def __init__(self, client, path, page=None, **fields):
        self.client, self.path = client, path
        self.fields = {"csrfmiddlewaretoken": token_in(client.get(page or path)), **fields}

    def send(self):
        return self.client.post(self.path, self.fields)

    def send_twice(self, first_is_heard):
        """A browser drops the first answer, unless its cookies came before the second tap."""
        before = self.client.cookies.output(header="", attrs=[])
        self.send()
        if not first_is_heard:
            self.client.cookies.clear()
            for cookie in before.split():
                self.client.cookies.load(cookie)
        return self.send()


def name_in(client):
    return client.get("/api/v1/me").json().get("name")


def enrolment(organiser):
    return Form(browser_of(organiser), ENROL, text="Ada Quill\nBo Fenn", confirm="")


either_way = pytest.mark.parametrize("first_is_heard", [False, True])


def test_enrolling_twice_shows_the_same_slips(organiser):
    form = enrolment(organiser)
    first, second = passwords_on(form.send()), passwords_on(form.send())
    assert len(first) == 2
    assert second == first
    assert LogEntry.objects.count() == 1


def test_reloading_new_passwords_keeps_the_printed_ones(organiser, ana):
    choice = {"action": "give_new_passwords", "_selected_action": ana.user.pk}
    form = Form(browser_of(organiser), USERS, **choice)
    (printed,) = passwords_on(form.send())
    assert passwords_on(form.send()) == [printed]
    assert User.objects.named("ana").check_password(printed)


@pytest.mark.parametrize(("do", "name"), [("bot", "robin"), ("token", "ana")])
def test_reloading_a_new_token_shows_it_and_makes_no_other(ana, do, name):
    form = Form(browser_of(ana), "/bots", do=do, name=name)
    first, second = form.send(), form.send()
    assert 'id="token"' in first.text
    assert second.text == first.text
    assert Token.objects.count() == 2


def test_the_same_form_on_a_fresh_page_is_a_new_request(ana):
    client = browser_of(ana)
    for _ in range(2):
        Form(client, "/bots", do="token", name="ana").send()
    assert Token.objects.count() == 3


@either_way
def test_two_taps_on_create_account_log_in(db, first_is_heard):
    form = Form(browser_of(), "/signup", username="ada", password1=PASSWORD, password2=PASSWORD)
    assert form.send_twice(first_is_heard)["Location"] == "/"
    assert name_in(form.client) == "ada"


@either_way
def test_two_taps_on_the_organisers_link_log_in(db, first_is_heard):
    fields = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    link = f"/setup/{services.issue_organiser_code()}"
    form = Form(browser_of(), link, sign_up="open", chat="on", **fields)
    assert form.send_twice(first_is_heard)["Location"] == "/"
    assert form.client.get("/admin/").status_code == 200


@either_way
def test_two_taps_on_log_in_and_on_log_out(ana, first_is_heard):
    form = Form(browser_of(), "/login", username="ana", password=PASSWORD)
    assert form.send_twice(first_is_heard)["Location"] == "/"
    assert name_in(form.client) == "ana"
    assert Form(form.client, "/logout", page="/").send_twice(first_is_heard)["Location"] == "/login"
    assert name_in(form.client) is None


@either_way
def test_two_taps_on_change_password_say_that_it_worked(ana, first_is_heard):
    fields = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
    form = Form(browser_of(ana), "/password", old_password=PASSWORD, **fields)
    assert form.send_twice(first_is_heard)["Location"] == "/"
    assert "Your password is changed." in form.client.get("/").text


def test_a_form_is_meant_anew_after_another_has_undone_it(organiser):
    client = browser_of(organiser)
    pause = Form(client, PAUSE, page="/admin/", pause="")
    pause.send()
    Form(client, PAUSE, page="/admin/").send()
    pause.send()
    assert Club.get().paused_at is not None


def test_slips_can_be_reloaded_after_other_forms(organiser):
    form = enrolment(organiser)
    first = form.send()
    Form(form.client, PAUSE, page="/admin/", pause="").send()
    assert passwords_on(form.send()) == passwords_on(first)


def test_another_file_in_the_same_form_is_another_request(organiser):
    form = Form(browser_of(organiser), ENROL)
    for name in ("Ada Quill", "Bo Fenn"):
        form.fields["file"] = SimpleUploadedFile("class.csv", name.encode())
        assert name in form.send().text


def test_the_next_person_at_the_computer_cannot_go_back_to_the_slips(organiser):
    form = enrolment(organiser)
    form.send()
    Form(form.client, "/logout", page="/").send()
    again = form.send()
    assert again.status_code == 409
    assert passwords_on(again) == []


def test_a_disabled_organiser_cannot_reload_the_slips(organiser):
    form = enrolment(organiser)
    form.send()
    User.objects.filter(pk=organiser.user.pk).update(is_active=False)
    assert form.send().status_code == 409


def test_a_login_is_not_handed_to_another_browser(ana):
    form = Form(browser_of(), "/login", username="ana", password=PASSWORD)
    form.send()
    form.client = browser_of()
    assert form.send().status_code == 409
    assert name_in(form.client) is None


def test_the_database_holds_no_password_in_the_clear(organiser, monkeypatch):
    # Or compression alone would hide it.
    monkeypatch.setattr("club.receipts.answers.zlib.compress", lambda data: data)
    password = passwords_on(enrolment(organiser).send())[0]
    assert password.encode() not in bytes(Receipt.objects.get().answer)


def test_a_stranger_who_fails_leaves_no_receipt(db):
    Form(browser_of(), "/login", username="nobody", password="wrong").send()
    assert not Receipt.objects.exists()


def test_slips_are_shown_even_if_they_cannot_be_kept(organiser, monkeypatch):
    def fail(*args, **kwargs):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr("club.receipts.services.keep", fail)
    form = enrolment(organiser)
    assert len(passwords_on(form.send())) == 2
    Receipt.objects.update(taken_at=timezone.now() - timedelta(minutes=2))
    assert "It may have worked" in form.send().text


def create(person, key, opponent="computer:1"):
    game = {"game": "chess", "seats": [person.name, opponent]}
    headers = {"Idempotency-Key": key}
    return person.client.post("/api/v1/games", game, "application/json", headers=headers)


def test_a_call_with_the_same_key_is_done_once(ana):
    first, second = create(ana, "1"), create(ana, "1")
    assert second.status_code == 201
    assert second.json() == first.json()
    assert Game.objects.count() == 1


def test_another_key_caller_or_body_is_another_call(ana, ben):
    answers = [create(ana, "1"), create(ana, "2"), create(ben, "1"), create(ana, "1", "ben")]
    assert len({answer.json()["id"] for answer in answers}) == 4


def test_a_refused_call_may_be_tried_again_with_its_key(ana, account):
    assert create(ana, "1", "ben").status_code == 400
    account("ben")
    assert create(ana, "1", "ben").status_code == 201


def at_once(send, times=6):
    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(lambda _: send(), range(times)))


@pytest.mark.slow
def test_repeats_that_overlap_wait_for_the_first_answer(server):
    (teacher,) = server.enrol("doubletapper", organiser=True)
    cookies = {"sessionid": teacher.session}
    with httpx.Client(base_url=server.url, cookies=cookies, trust_env=False, timeout=60) as client:
        names = "\n".join(f"Twice Tapped{letter}" for letter in "abcdefghijkl")
        form = {"csrfmiddlewaretoken": token_in(client.get(ENROL)), "text": names, "confirm": ""}
        slips = [passwords_on(page) for page in at_once(lambda: client.post(ENROL, data=form))]
    assert len(slips[0]) == 12
    assert slips == [slips[0]] * 6


@pytest.mark.parametrize(("opponent", "status"), [("computer:1", 201), ("nobody-here", 400)])
def test_calls_that_overlap_all_get_one_answer(server, opponent, status):
    (ana,) = server.people(1)
    game = {"game": "chess", "seats": [ana.name, opponent]}
    headers = {**ana.headers, "Idempotency-Key": "1"}
    with httpx.Client(headers=headers, follow_redirects=True, trust_env=False) as client:
        answers = at_once(lambda: client.post(f"{server.url}/api/v1/games", json=game))
    assert [answer.status_code for answer in answers] == [status] * 6
    assert len({answer.text for answer in answers}) == 1
