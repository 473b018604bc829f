import pytest
from django.contrib.staticfiles import finders
from django.db import IntegrityError
from django.test import Client

from club.accounts.avatars import ANIMALS, ROBOTS
from club.accounts.models import User
from club.classes.lists.choices import Choices
from club.classes.lists.plans import plan_for
from club.classes.lists.reading import read
from club.classes.lists.tables import read_table
from club.desk import removal
from tests.support.callers import PASSWORD


def call_me(person, name, expect=200):
    return person.post("me/profile", expect, display_name=name)


def sign_up(name):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return Client().post("/signup", form)


def test_people_read_a_display_name_and_programs_keep_the_login(ana, ben):
    ana.post("me/profile", display_name="  Ana   López ", avatar="owl")
    view = ben.do(ana.create("chess", ben), "resign")
    assert view["seats"][0] == {"name": "ana", "kind": "human"}
    assert view["faces"][0]["display_name"] == "Ana López"
    assert view["faces"][0]["avatar"] == "owl"
    assert view["summary"] == "Ana López won: ben resigned."
    assert ana.get("me") == {"name": "ana", "kind": "human"}
    assert '[White "ana"]' in ana.client.get(f"/api/v1/games/{view['id']}/pgn").getvalue().decode()
    assert "Ana López" in ben.browser.get("/history").text


@pytest.mark.parametrize(
    "name",
    [
        "Ms Reed",
        "MS_REED",
        "Ms. Reéd",
        "rns reed",
        "\u041cs R\u0435\u0435d",
        "\uff2ds Reed",
        "Ms\u200b Reed",
        "Ms Reed\u3164",
        "Ms Reed\U000e0100",
        "Ms Reed\u180b",
        "\u1d0ds Reed",
        "Miss Lily",
        "M1ss LiIy",
    ],
)
def test_nobody_takes_a_name_that_looks_like_anothers(account, ana, name):
    call_me(account("ms.reed"), "Miss Lily")
    assert "one very like it" in call_me(ana, name, 400)["detail"]


@pytest.mark.parametrize(
    "name",
    ["Computer", "You", "Máquina", "Gizmo", "removed 7", "Ben (ben)", "<b>", "...", "\u3164"],
)
def test_a_name_that_would_confuse_is_refused(ana, name):
    assert list(call_me(ana, name, 400)["fields"]) == ["display_name"]


@pytest.mark.parametrize("name", ["Ana", "Mary O’Neil", "王小明", "Аня", "प्रिया", "Jean-Luc 2"])
def test_real_names_are_taken(ana, name):
    assert call_me(ana, name)["display_name"] == name


def test_a_classmates_full_name_is_barred_but_a_strangers_is_not_given_away(
    school_class, ana, ben, cai
):
    school_class("7B", pupils=[ana, ben])
    User.objects.filter(username="ben").update(full_name="Ben Okafor")
    call_me(ana, "Ben Okafor", 400)
    call_me(cai, "Ben Okafor")


def test_the_database_holds_display_names_apart(ana, ben):
    call_me(ana, "Sam Lee")
    ben.user.display_name = "sam lee"
    with pytest.raises(IntegrityError):
        ben.user.save()


def test_a_name_with_spaces_signs_up_and_logs_in_as_it_was_typed(db):
    assert sign_up("Mary O’Neil").status_code == 302
    assert User.objects.values_list("username", "display_name").get() == (
        "Mary.ONeil",
        "Mary O’Neil",
    )
    answer = Client().post("/login", {"username": "mary o'neil", "password": PASSWORD})
    assert answer.status_code == 302


@pytest.mark.parametrize("login", ["sam.lee", "Sam Lee", "\u0430na", "Bolt", "Organiser"])
def test_a_newcomer_cannot_pass_for_someone_by_their_login(ana, login):
    call_me(ana, "Sam Lee")
    assert sign_up(login).status_code == 200
    assert User.objects.count() == 1


def test_someone_is_invited_by_the_name_that_people_read(ana, ben):
    call_me(ben, "Big Ben")
    assert ana.create("chess", "big ben")["seats"][1]["name"] == "ben"


def test_enrolment_steers_round_a_display_name(ana):
    call_me(ana, "Sam Lee")
    choices = Choices()
    plan = plan_for(None, read(read_table(b"Sam Lee\nIda Moss\n", choices), choices), choices)
    assert [entry.pupil.login for entry in plan.entries] == ["sam.lee2", "ida.moss"]


def test_the_settings_page_saves_all_three_or_says_why_not(ana, ben):
    form = {"display_name": "Ben", "avatar": "fox", "language": "de"}
    assert "one very like it" in ana.browser.post("/settings", form).text
    assert ana.get("me/profile")["language"] == ""
    page = ana.browser.post("/settings", form | {"display_name": "Ana L"}, follow=True)
    assert '<html lang="de">' in page.text
    assert ana.get("me/profile")["avatar"] == "fox"


def test_an_organiser_can_clear_a_name_but_not_give_anothers(organiser, ana, ben):
    call_me(ana, "Rude Name")
    path, form = f"/admin/accounts/user/{ana.user.pk}/change/", {"username": "ana", "kind": "human"}
    form |= {"is_active": "on", "challengers": "anyone"}
    assert "one very like it" in organiser.browser.post(path, form | {"display_name": "Ben"}).text
    organiser.browser.post(path, form)
    assert ana.get("me/profile")["display_name"] == ""


def test_removal_forgets_the_name(organiser, ana, ben):
    call_me(ana, "Ana López")
    game = ana.create("chess", ben)
    removal.remove(organiser.user, User.objects.named("ana"))
    assert "López" not in str(ben.view(game))
    call_me(ben, "Ana López")


def test_only_programs_look_like_robots(account, ana):
    ana.post("me/profile", 400, avatar=ROBOTS[0])
    assert account("robo", bot=True).post("me/profile", avatar="owl")["avatar"] in ROBOTS


def test_every_face_is_drawn():
    assert [
        name for name in (*ANIMALS, *ROBOTS) if not finders.find(f"club/faces/{name}.svg")
    ] == []
