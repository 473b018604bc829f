"""A class's pause, alone and beside the club's."""

from datetime import timedelta

import pytest
from django.db.models import F

from club.classes.models import SchoolClass
from club.games.models import Game
from club.games.services.rulings import pause_clocks
from tests.support.callers import play_moves
from tests.support.time import keep_time

CLOCK = {"initial": 300}
ORDERS = [("class", "club"), ("club", "class")]


@pytest.fixture
def pause(lee, seven):
    return lambda paused: lee.post(f"{seven}/pause", paused=paused)


@pytest.fixture
def game(ana, ben):
    return play_moves(ana.create("chess", ben, clock=CLOCK), [ana, ben], "e4 e5")


def an_hour_passes():
    hour = timedelta(hours=1)
    Game.objects.update(deadline=F("deadline") - hour, paused_at=F("paused_at") - hour)
    keep_time()


def test_it_stops_only_games_whose_people_all_belong(pause, lee, ana, ben, cai, account, game):
    own = [
        game,
        ana.create("chess", "computer:1", clock=CLOCK),
        ana.create("chess", lee, clock=CLOCK),
        ana.create("chess", account("robo", bot=True), clock=CLOCK),
    ]
    others = [
        ana.create("chess", cai, clock=CLOCK),
        ana.create("crazy-eights", ben, cai, clock=CLOCK),
        lee.create("chess", "computer:1", clock=CLOCK),
    ]
    pause(True)
    assert [ana.view(each)["paused"] for each in own] == [True] * 4
    assert [ana.view(each)["paused"] for each in others] == [False] * 3


def test_nobody_loses_time_and_moves_can_be_made(pause, ana, game):
    pause(True)
    stood_at = ana.view(game)["clocks"][0]
    an_hour_passes()
    assert ana.view(game)["clocks"][0] == stood_at
    assert ana.act(game, "Nf3")["clocks"][0] == stood_at
    assert pause(False)["paused"] is False
    assert ana.view(game)["ticking"]
    assert ana.view(game)["clocks"][1] > 240_000


def test_a_game_that_begins_during_it_is_paused(pause, ana, ben):
    invitation = ana.create("chess", "ben", clock=CLOCK)
    pause(True)
    assert ben.do(invitation, "join")["paused"]
    an_hour_passes()
    pause(False)
    assert ana.view(invitation)["abort_in"] > 0


def test_a_game_that_a_resumption_missed_is_not_left_standing(
    pause, ana, ben, django_capture_on_commit_callbacks
):
    pause(True)
    with django_capture_on_commit_callbacks(execute=True):
        game = ana.create("chess", ben, clock=CLOCK)
        SchoolClass.objects.update(paused_at=None)
    assert not ana.view(game)["paused"]


@pytest.mark.parametrize("ending", ORDERS, ids="-".join)
@pytest.mark.parametrize("beginning", ORDERS, ids="-".join)
def test_it_composes_with_the_clubs(pause, organiser, ana, cai, game, beginning, ending):
    pauses = {"class": pause, "club": lambda paused: pause_clocks(organiser.user, paused)}
    outside = ana.create("chess", cai, clock=CLOCK)
    for whose in beginning:
        pauses[whose](True)
    stood_at = ana.view(game)["clocks"]
    an_hour_passes()
    pauses[ending[0]](False)
    assert ana.view(game)["paused"]
    assert ana.view(game)["clocks"] == stood_at
    assert ana.view(outside)["paused"] == (ending[0] == "class")
    pauses[ending[1]](False)
    assert ana.view(game)["ticking"]
    assert stood_at[0] - 60_000 < ana.view(game)["clocks"][0] <= stood_at[0]


def test_it_composes_with_that_of_another_class(pause, organiser, ray, eight, ana, game):
    organiser.post(f"{eight}/pupils", pupils=["ana", "ben"])
    pause(True)
    ray.post(f"{eight}/pause", paused=True)
    pause(False)
    assert ana.view(game)["paused"]


def test_it_follows_who_is_in_the_class(pause, organiser, seven, ana, game):
    pause(True)
    organiser.post(f"{seven}/pupils/remove", pupils=["ben"])
    assert not ana.view(game)["paused"]
    organiser.post(f"{seven}/pupils", pupils=["ben"])
    assert ana.view(game)["paused"]


def test_a_second_tap_changes_nothing(pause, ana, game):
    pause(True)
    once = ana.view(game)
    pause(True)
    assert ana.view(game) == once


def test_the_teacher_is_reminded_of_it(lee, seven):
    assert (
        "Resume the clocks" in lee.browser.post(f"/{seven}/pause", {"pause": ""}, follow=True).text
    )
    assert "Clocks paused" in lee.browser.get("/classes").text
    assert "Clocks paused" in lee.browser.get(f"/{seven}/wall").text
