from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from websockets.exceptions import InvalidStatus

from club.accounts.models import Club, User
from club.desk.removal import remove_lapsed_guest
from club.games.services import guests
from tests.support.callers import PASSWORD, LocalCaller, next_message, open_socket


@pytest.fixture
def welcoming(db):
    Club.objects.create(pk=1, allows_guests=True)


def set_table(host, game="chess", seats=1, **more):
    return host.post("games", 201, game=game, seats=[host.name, *[None] * seats], **more)


def knock(table, name="Grandma Jo", browser=None):
    return (browser or Client()).post(f"/games/{table['id']}", {"name": name})


def come_to(table):
    """A caller whose API calls are a browser's."""
    browser = Client()
    assert knock(table, browser=browser).status_code == 302
    guest = LocalCaller(User.objects.get(pk=browser.session["_auth_user_id"]), "")
    guest.client = browser
    return guest


@pytest.fixture
def table(welcoming, ana):
    return set_table(ana)


@pytest.fixture
def jo(table):
    return come_to(table)


def test_the_link_says_who_invites_you_to_what(ana):
    ana.post("me/profile", display_name="Ana López")
    User.objects.update(full_name="Anastasia Private")
    table = set_table(ana, "crazy-eights", options={"hand_size": 7})
    page = Client().get(f"/games/{table['id']}").text
    assert "Ana López invites you to play Crazy Eights" in page
    assert "seven cards" in page
    assert "Private" not in page
    assert "Play as a guest" not in page


def test_a_game_under_way_and_one_that_does_not_exist_look_alike_to_a_stranger(chess):
    for game_id in (chess["id"], "nosuchid"):
        assert Client().get(f"/games/{game_id}").url == f"/login?next=/games/{game_id}"


def test_guests_are_off_until_the_organiser_allows_them(ana):
    assert "no seat for a guest" in knock(set_table(ana)).text
    assert User.objects.count() == 1


def test_a_guest_gives_a_name_and_plays(ana, table, jo):
    ana.act(table, "e4")
    view = jo.act(table, "e5")
    assert view["faces"][1]["display_name"] == "Grandma Jo"
    assert view["faces"][1]["guest"]
    assert jo.do(table, "chat", 201, text="Hello")["guest"]
    assert jo.client.get("/").url == f"/games/{table['id']}"
    for path in ("", "/moves", "/states", "/log", "/record", "/chat", "/opening"):
        jo.get(f"games/{table['id']}{path}")


def test_a_guest_sees_no_other_game_and_no_other_page(ana, ben, chess, table, jo):
    jo.get(f"games/{chess['id']}", 403)
    jo.do(set_table(ben), "join", 403)
    jo.post("games", 403, game="chess", seats=[jo.name, "ben"])
    jo.do(table, "resign")
    jo.do(table, "review", 403)
    assert jo.client.get(f"/games/{chess['id']}").status_code == 302
    assert jo.client.get("/players/ana").status_code == 403


def test_a_guest_is_nowhere_listed_or_invited(organiser, school_class, ben, jo):
    User.objects.update(seen_at=timezone.now())
    assert jo.name not in str(ben.get("lobby")["online"])
    assert jo.name not in ben.browser.get("/new/chess").text
    ben.post("games", 400, game="chess", seats=["ben", jo.name])
    school_class("7B")
    organiser.post("classes/7B/pupils", 400, pupils=[jo.name])
    organiser.post("tournaments", 400, name="A", game="chess", format="swiss", players=[jo.name])


def test_a_guest_is_never_rated(welcoming, ana):
    rated = set_table(ana, rated=True)
    assert "Play as a guest" not in Client().get(f"/games/{rated['id']}").text
    assert "no seat for a guest" in knock(rated).text


@pytest.mark.parametrize("asks_first", [True, False], ids=["guest", "host"])
def test_a_guest_follows_the_rematches(ana, table, jo, asks_first):
    first, second = (jo, ana) if asks_first else (ana, jo)
    for _ in range(2):
        ana.do(table, "resign")
        again = first.do(table, "rematch")
        assert second.do(table, "rematch")["status"] == "playing"
        assert jo.client.get("/").url == f"/games/{again['id']}"
        table = again


def test_a_guest_who_gets_up_can_sit_down_again(welcoming, ana):
    table = set_table(ana, "crazy-eights", seats=2)
    jo = come_to(table)
    assert jo.do(table, "leave")["you"] is None
    assert jo.do(table, "join")["you"] == 1


def test_a_guest_who_never_played_is_not_let_into_the_rematch(welcoming, ana, ben, cai):
    table = set_table(ana, "crazy-eights", seats=2)
    (jo := come_to(table)).do(table, "leave")
    for member in (ben, cai):
        member.do(table, "join")
    for member in (ben, cai):
        member.do(table, "resign")
    jo.get(f"games/{ana.do(table, 'rematch')['id']}", 403)


def test_a_second_link_needs_no_second_guest(ben, jo):
    other = set_table(ben)
    knock(other, "Someone Else", jo.client)
    assert jo.view(other)["faces"][1]["display_name"] == "Grandma Jo"
    assert User.objects.filter(is_guest=True).count() == 1


def test_a_guest_cannot_pass_for_a_member_or_for_another_at_the_table(welcoming, ana):
    table = set_table(ana, "crazy-eights", seats=3)
    come_to(table)
    assert "one very like it" in knock(table, "Ána").text
    assert "Someone at this table" in knock(table, "grandma jo").text
    come_to(set_table(ana))


def test_whoever_comes_too_late_is_told_and_gets_no_account(table, jo):
    assert "no longer waiting" in knock(table, "Late").text
    assert User.objects.filter(is_guest=True).count() == 1


@pytest.mark.parametrize("limit", ["MOST_GUESTS", "MOST_AT_A_TABLE"])
def test_guests_are_limited(welcoming, ana, monkeypatch, limit):
    monkeypatch.setattr(guests, limit, 1)
    table = set_table(ana, "crazy-eights", seats=2)
    come_to(table)
    assert "oo many guests" in knock(table, "Grandpa").text


def test_a_guest_keeps_their_games_by_signing_up_as_anyone_would(table, jo):
    Club.objects.update(sign_up="code", invitation_code="otter")
    form = {"username": "jo", "password1": PASSWORD, "password2": PASSWORD}
    assert "not the invitation code" in jo.client.post("/signup", form | {"code": "no"}).text
    jo.get("lobby", 403)
    jo.client.post("/signup", form | {"code": "otter"})
    jo.get("lobby")
    view = jo.view(table)
    assert view["seats"][view["you"]]["name"] == "jo"
    assert view["faces"][1]["display_name"] == "Grandma Jo"
    assert not view["faces"][1]["guest"]


@pytest.mark.parametrize(
    ("days", "is_playing", "is_forgotten"),
    [(6, False, False), (8, False, True), (8, True, False), (31, True, True)],
)
def test_guests_are_cleaned_up(ana, table, jo, days, is_playing, is_forgotten):
    if not is_playing:
        jo.do(table, "resign")
    then = timezone.now() - timedelta(days=days)
    User.objects.update(joined_at=then, seen_at=then)
    assert remove_lapsed_guest() == is_forgotten
    assert not remove_lapsed_guest()
    name = ana.view(table)["faces"][1]["display_name"]
    assert name == ("A former guest" if is_forgotten else "Grandma Jo")
    jo.get(f"games/{table['id']}", 401 if is_forgotten else 200)


def test_a_guests_socket_opens_for_their_own_table(server):
    ana, jo = server.people(2)
    game = ana.create("chess", jo)
    server.shell(
        f"User.objects.filter(username={jo.name!r}).update(is_guest=True)\n"
        f"User.objects.named({jo.name!r}).admissions.create(game_id={game['id']!r})"
    )
    headers = {"Cookie": f"sessionid={jo.session}", "Origin": server.url}
    with open_socket(server, f"games/{game['id']}", headers) as socket:
        assert next_message(socket)["game"]["you"] == 1
    with pytest.raises(InvalidStatus):
        open_socket(server, f"games/{ana.create('chess', 'computer:1')['id']}", headers)
