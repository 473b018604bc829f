import re
from datetime import UTC, datetime

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.test import Client
from django.utils import timezone

from chessgame.pgn.importing import start_import
from club.accounts import services
from club.accounts.models import Club, User
from club.bots.services import create_bot
from club.games.models import Game
from club.games.verification import verify
from club.jobs.models import Job
from tests.support import desk
from tests.support.callers import PASSWORD, play_moves
from tests.support.jobs import run_jobs


def sign_up(path="/signup", **more):
    form = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, **more}
    return Client().post(path, form).status_code == 302


def test_sign_up_by_code_or_closed(db):
    Club.objects.create(pk=1, sign_up="closed", invitation_code="otter")
    assert not sign_up(code="otter")
    Club.objects.update(sign_up="code")
    assert (sign_up(), sign_up(code="beaver"), sign_up(code=" Otter")) == (False, False, True)


def test_the_first_organiser_chooses_sign_up_and_chat(db):
    assert sign_up(f"/setup/{services.issue_organiser_code()}", sign_up="code", chat="off")
    assert (Club.get().sign_up, Club.get().chat_enabled) == ("code", False)


def test_the_first_organiser_is_shown_the_code_that_they_chose_to_have(db):
    form = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, "sign_up": "code"}
    path = f"/setup/{services.issue_organiser_code()}"
    page = Client().post(path, {**form, "chat": "off"}, follow=True)
    assert Club.get().invitation_code in page.text


def test_choosing_sign_up_by_code_shows_the_code(organiser):
    Club.objects.create(pk=1, invitation_code="otter")
    assert "otter" not in organiser.browser.get("/admin/").text
    form = {"sign_up": "code", "invitation_code": "otter"}
    page = organiser.browser.post("/admin/accounts/club/1/change/", form, follow=True)
    assert page.wsgi_request.path == "/admin/"
    assert "otter" in page.text


def test_the_join_page_has_the_address_the_code_and_a_warning(organiser, settings):
    Club.objects.create(pk=1, sign_up="code", invitation_code="otter")
    browser = organiser.browser
    page = browser.get("/admin/desk/join", headers={"Host": "localhost"}).text
    assert ("otter" in page, "Only this machine" in page) == (True, True)
    settings.LAN_URL = "http://club.local:8000"
    assert settings.LAN_URL in browser.get("/admin/desk/join", headers={"Host": "localhost"}).text
    assert b"<svg" in browser.get("/admin/desk/join.svg").content


def test_renaming_resetting_and_disabling(organiser, ana, ben, chess):
    browser, users = organiser.browser, "/admin/accounts/user/"
    form = {"username": "Anna", "kind": "human", "is_active": "on", "challengers": "anyone"}
    browser.post(f"{users}{ana.user.pk}/change/", form)
    assert ben.view(chess)["seats"][0]["name"] == "Anna"
    for _ in range(5):
        Client().post("/login", {"username": "anna", "password": "wrong"})
    slips = browser.post(users, {"action": "give_new_passwords", "_selected_action": ana.user.pk})
    login = {"username": "anna", "password": slips.context["slips"][0].password}
    assert Client().post("/login", login).status_code == 302
    browser.post(users, {"action": "disable", "_selected_action": ana.user.pk})
    ana.get("me", 401)


def test_removing_a_person_keeps_their_opponents_games_whole(organiser, ana, ben, chess):
    create_bot(ana.user, "robo")
    play_moves(chess, [ana, ben], "e4 e5")
    ana.do(chess, "chat", 201, text="I am Ana")
    organiser.browser.post(f"/admin/accounts/user/{ana.user.pk}/delete/", {"post": "yes"})
    run_jobs()
    view = ben.view(chess)
    assert (view["result"]["winners"], len(ben.moves(chess))) == ([1], 2)
    assert view["seats"][0]["name"].startswith("removed-")
    assert ben.get(f"games/{chess['id']}/chat")["results"] == []
    assert (User.objects.named("ana"), User.objects.named("robo")) == (None, None)
    assert not LogEntry.objects.filter(object_repr="ana").exists()
    assert verify(Game.objects.get()) is None


def test_removal_forgets_the_name_at_once_and_leaves_the_imports_to_a_job(organiser, ana, ben):
    Client().post("/login", {"username": "Ana", "password": "wrong"})
    ana.client.post("/api/v1/chess/imports", "1. e4 *\n1. d4 *", "application/x-chess-pgn")
    start_import(ana.user, b"1. c4 *")
    table = ben.post("games", 201, game="crazy-eights", seats=["ben", "ana", None])
    ana.do(table, "join")
    organiser.browser.post(f"/admin/accounts/user/{ana.user.pk}/delete/", {"post": "yes"})
    ana.get("me", 401)
    assert not AccessAttempt.objects.exists()
    assert Game.objects.filter(host=ana.user).count() == 2
    run_jobs()
    assert not Game.objects.filter(host=ana.user).exists()
    assert not Job.objects.exists()
    assert ben.view(table)["declined"] == [{"seat": 1, "reason": ""}]


def test_removal_forgets_why_they_declined_but_not_why_others_did(organiser, ana, ben, cai):
    def declined(by, *seats):
        table = ben.post("games", 201, game="crazy-eights", seats=["ben", *seats])
        return by.do(table, "decline", reason=f"Words of {by.name}")

    tables = [declined(ana, "ana"), declined(ana, "ana", "cai"), declined(cai, "cai")]
    organiser.browser.post(f"/admin/accounts/user/{ana.user.pk}/delete/", {"post": "yes"})
    run_jobs()
    assert ["Words of" in str(ben.view(table)) for table in tables] == [False, False, True]


def test_an_accounts_history_is_its_entries_in_the_log(organiser, ana, ben):
    for person in (ana, ben):
        desk.disable(organiser, person)
    page = organiser.browser.get(f"{desk.USERS}{ana.user.pk}/history/", follow=True)
    assert [entry.object_repr for entry in page.context["cl"].result_list] == ["ana"]


def test_the_organiser_chooses_the_time_zone_and_the_idle_reviews(organiser):
    form = {"sign_up": "open", "invitation_code": "otter", "time_zone": "Asia/Tokyo"}
    Club.objects.create(pk=1)
    organiser.browser.post("/admin/accounts/club/1/change/", form)
    assert Club.get().time_zone == "Asia/Tokyo"
    assert not Club.get().reviews_games
    organiser.browser.post("/admin/accounts/club/1/change/", form | {"time_zone": "Mars/Olympus"})
    assert Club.get().time_zone == "Asia/Tokyo"


def test_the_desk_shows_no_hash_and_no_table_of_moves(organiser, ana):
    page = organiser.browser.get(f"/admin/accounts/user/{ana.user.pk}/change/").text
    assert "Set a new password" in page
    assert not re.search("algorithm|salt|/games/move/", page)
    assert "/games/move/" not in organiser.browser.get("/admin/games/").text


def test_the_desk_tells_the_clubs_time_and_the_api_keeps_to_utc(organiser, ana, chess):
    Club.objects.update_or_create(pk=1, defaults={"time_zone": "Asia/Tokyo"})
    Game.objects.update(created_at=datetime(2026, 3, 1, 20, 15, tzinfo=UTC))
    for path in ("/admin/games/game/", f"/admin/games/game/{chess['id']}/change/"):
        assert "March 2, 2026, 5:15 a.m." in organiser.browser.get(path).text
    assert timezone.get_current_timezone_name() == "UTC"
