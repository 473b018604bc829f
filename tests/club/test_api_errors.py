import pytest
from django.db import OperationalError
from django.test import Client

from club.games.api import watching


@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 100_000, b"", b'{"action": ["e2e4"]}',
     b'{"action": "e2e4\\u0000"}', b'{"action": "e2e4", "version": NaN}', b'{"\\ud800": 1}',
     b'{"action": "e2e4", "version": -1}', b'{"action": "e2e4", "version": ' + b"9" * 5000 + b"}"],
    ids=lambda body: repr(body[:30]),
)  # fmt: skip
def test_a_bad_body_is_invalid_and_changes_nothing(ana, ben, body):
    game = ana.create("chess", ben)
    response = ana.client.post(f"/api/v1/games/{game['id']}/actions", body, "application/json")
    assert (response.status_code, response.json()["code"]) == (400, "invalid")
    assert response.json()["fields"]
    assert ana.view(game) == game


def test_json_is_read_and_written_whatever_the_headers_say(ana):
    body, form = '{"game": "chess", "seats": ["ana", null]}', "application/x-www-form-urlencoded"
    response = ana.client.post("/api/v1/games", body, form, headers={"Accept": "text/html"})
    assert (response.status_code, response["Content-Type"]) == (201, "application/json")


@pytest.mark.parametrize(
    "header", ["", "Bearer", "Bearer wrong", "Bearer a b", "Bearer \xff", "Token x"]
)
def test_a_missing_or_wrong_token_is_401(db, header):
    response = Client().get("/api/v1/me", headers={"Authorization": header})
    assert (response.status_code, response.json()["code"]) == (401, "not_authenticated")


@pytest.mark.parametrize(
    "path", ["nothing", "games/", "games/%00", "games/x/y/z", "games/unknown1"]
)
def test_an_unknown_path_is_a_json_404(ana, path):
    assert ana.get(path, 404)["code"] == "not_found"


def test_a_wrong_method_is_json_too(ana):
    assert ana.post("me", 405)["code"] == "method_not_allowed"


def test_a_session_needs_its_csrf_token(ana):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = ana.browser.cookies
    new_game = ("/api/v1/games", {"game": "chess", "seats": ["ana", None]}, "application/json")
    assert browser.post(*new_game).json()["code"] == "forbidden"
    token = browser.get("/").cookies["csrftoken"].value
    assert browser.post(*new_game, headers={"X-CSRFToken": token}).status_code == 201


def test_a_failing_database_is_503_with_a_time_to_retry(ana, monkeypatch):
    def fail(game_id):
        raise OperationalError("disk I/O error")

    monkeypatch.setattr(watching, "find_game", fail)
    response = ana.client.get("/api/v1/games/anything")
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response["Retry-After"] == "2"
