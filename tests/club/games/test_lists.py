"""What the lists of games say of a table and its players."""

import re

import pytest
from django.utils.html import strip_tags

from club.accounts.models import User
from club.games import selectors
from club.games.models import Game, Seat
from club.games.pages.feeds import Mine, Tables
from club.games.services import rulings
from club.live import presence
from club.live.feeds.feed import Viewer

OFFLINE = "The host, ana, is offline."
NAMES = [
    ("chess", "ana computer:2", "ana, Computer (level 2)"),
    ("chess", "computer:1 computer:3", "Computer (level 1), Computer (level 3)"),
    ("chess", "computer:2 computer:2", "Bolt, Gizmo"),
    ("crazy-eights", "computer:1 ana computer:1", "Bolt, ana, Pixel"),
    ("crazy-eights", "computer:3 computer:1 ana", "Bolt, Gizmo, ana"),
]


def words(markup):
    return " ".join(strip_tags(markup).split())


def region(feed, name, person):
    (found,) = (each for each in feed.regions(Viewer(person.user)) if each.id == name)
    return found.html_for(person.user.pk)


def mine(person):
    return region(Mine(str(person.user.pk)), "mine", person)


def hand_the_turn_on(person, game):
    while (view := person.view(game))["turn"] == view["you"]:
        person.act(game, view["legal_actions"][0])


@pytest.mark.parametrize(("kind", "seats", "names"), NAMES)
def test_a_seat_has_one_name_however_it_was_loaded(ana, organiser, kind, seats, names):
    organiser.post("games", 201, game=kind, seats=seats.split())
    prefetched = Game.objects.prefetch_related("seats").get()
    (listed,) = selectors.seated(Game.objects.all())
    for seating in (Game.objects.get().seating, prefetched.seating, listed.seating):
        assert ", ".join(map(str, seating)) == names
    assert ", ".join(map(str, Seat.objects.all())) == names


def test_naming_computers_takes_no_query(ana, django_assert_num_queries):
    ana.create("crazy-eights", "computer:1", "computer:1")
    seats = Game.objects.get().seating + selectors.seated(Game.objects.all())[0].seating
    with django_assert_num_queries(0):
        assert {str(seat) for seat in seats} == {"ana", "Gizmo", "Pixel"}


def test_lists_refusals_and_summaries_name_computers_alike(ana, cai, organiser):
    game = ana.create("crazy-eights", "computer:1", "computer:1")
    hand_the_turn_on(ana, game)
    assert "Gizmo 5 Pixel 5" in words(mine(ana))
    assert "ana, Gizmo, Pixel" in words(region(Tables(""), "watch", cai))
    assert "Gizmo’s" in ana.act(game, "draw", 409)["detail"]
    rulings.rule(game["id"], organiser.user, [2], "The bell rang.")
    assert ana.view(game)["summary"].startswith("Pixel won")
    assert "Pixel won" in ana.browser.get("/history").text


def test_a_player_who_left_finds_the_game_to_watch(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai)
    going_on = ana.create("chess", ben)
    ana.act(going_on, "e2e4")
    ana.do(game, "resign")
    assert re.findall(r'href="/games/(\w+)"', mine(ana)) == [going_on["id"], game["id"]]
    assert words(mine(ana)).endswith("You left")
    assert [view["id"] for view in ana.get("lobby")["playing"]] == [game["id"]]
    assert 'data-standing="left"' in ben.browser.get("/history?player=ana").text


def test_the_desk_says_who_left_and_not_that_they_hold_no_cards(ana, ben, cai, organiser):
    game = ana.create("crazy-eights", ben, cai)
    ana.do(game, "resign")
    page = organiser.browser.get(f"/admin/cardgame/hostedcrazyeights/{game['id']}/change/")
    assert "ana left the game" in words(page.text)
    assert "0 cards" not in words(page.text)


def test_a_computer_that_waits_for_play_is_your_turn_but_no_programs(ana, ben, cai):
    game = ana.create("crazy-eights", "computer:1", ben, cai, options={"step_computer": True})
    cai.do(game, "resign")
    assert "Your turn" not in mine(ben)
    hand_the_turn_on(ana, game)
    for person in (ana, ben):
        assert "Your turn" in mine(person)
        assert [each.id for each in selectors.steps_of(person.user)] == [game["id"]]
        assert person.get("turns")["results"] == []
    assert "Your turn" not in mine(cai)
    assert selectors.steps_of(cai.user) == []
    ana.do(game, "step")
    assert "Your turn" not in mine(ben)
    assert selectors.steps_of(ben.user) == []


def test_a_table_says_whether_its_host_is_offline(ana, ben, cai):
    game = ana.post("games", 201, game="crazy-eights", seats=["ana", "ben", None])
    assert OFFLINE in region(Tables(""), "tables", cai)
    assert OFFLINE in mine(ben)
    assert OFFLINE not in mine(ana)
    assert cai.view(game)["host_offline"]
    presence.appear(ana.user)
    assert OFFLINE not in region(Tables(""), "tables", cai)
    assert OFFLINE not in mine(ben)
    assert not cai.view(game)["host_offline"]


def test_a_host_is_not_missed_who_has_no_seat_or_whose_game_has_begun(ana, ben, organiser):
    set_for_others = organiser.post("games", 201, game="chess", seats=["ana", None])
    begun = ana.create("chess", ben)
    User.objects.update(seen_at=None)
    assert not ben.view(set_for_others)["host_offline"]
    assert not ben.view(begun)["host_offline"]
