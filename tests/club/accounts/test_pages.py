from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.db.models import F
from django.test import Client

from club.accounts import services
from club.accounts.models import Token, User
from tests.support.callers import PASSWORD

pytestmark = pytest.mark.django_db


def sign_up(name, path="/signup", password=PASSWORD):
    form = {"username": name, "password1": password, "password2": password}
    return Client().post(path, form, follow=True)


def log_in(name, password=PASSWORD):
    return Client().post("/login", {"username": name, "password": password})


def test_signing_up_logs_in_and_goes_on_to_the_link_that_was_followed():
    response = sign_up("Zoë", "/signup?next=/history")
    assert (response.redirect_chain, response.context["user"].username) == (
        [("/history", 302)],
        "Zoë",
    )
    assert not User.objects.get().is_organiser
    assert log_in("ZOË").status_code == 302


@pytest.mark.parametrize(
    ("name", "why"),
    [("ANA", "taken"), ("ana", "taken"), ("a,b", "instead of spaces"), ("<b>", "letters"),
     ("computer:1", "letters"), ("Computer", "confuse"), ("x" * 31, "at most 30")],
)  # fmt: skip
def test_a_bad_name_is_refused_with_the_reason(ana, name, why):
    assert why in sign_up(name).text
    assert User.objects.count() == 1


def test_a_weak_password_is_refused():
    assert "too common" in sign_up("ana", password="password").text


def test_changing_a_password(ana):
    new = "another long password"
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    assert "is changed" in ana.browser.post("/password", form, follow=True).text
    assert (log_in("ana").status_code, log_in("ana", new).status_code) == (200, 302)


def test_wrong_passwords_lock_one_name_for_a_while_and_no_classmate(ana, ben):
    for name in ("ana", "Ana", "ANA", "aNa", "anA"):
        log_in(name, "wrong")
    assert (log_in("ana").status_code, log_in("ben").status_code) == (429, 302)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=6))
    assert log_in("ana").status_code == 302


def test_the_organisers_link_works_once():
    stale, link = (f"/setup/{services.issue_organiser_code()}" for _ in range(2))
    assert sign_up("early", stale).status_code == 404
    assert sign_up("teacher", link).context["user"].is_organiser
    assert sign_up("late", link).status_code == 404
    assert services.issue_organiser_code() is None


@pytest.mark.parametrize("path", ["/", "/history", "/new/chess", "/games/anything", "/password"])
def test_pages_need_a_login(client, path):
    assert client.get(path).url == f"/login?next={path}"


@pytest.mark.parametrize("path", ["/login", "/signup", "/help"])
def test_open_pages_carry_a_strict_policy(client, path):
    policy = client.get(path)["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_token_is_stored_hashed_and_does_not_expire(ana):
    stored = Token.objects.values().get()
    assert (ana.token in str(stored), stored["expiry"]) == (False, None)
    assert ana.get("me") == {"name": "ana", "kind": "human"}
