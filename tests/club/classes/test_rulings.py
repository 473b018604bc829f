"""A teacher's rulings."""

import re

import pytest
from django.contrib.admin.models import LogEntry

from club.accounts import audit, permissions
from club.games.models import Game


@pytest.fixture
def paired(lee, seven, ana, ben, arrive):
    arrive(ana, ben)
    return lambda game="chess": lee.post(f"{seven}/pair", 201, game=game, rated=True)["games"][0]


def logged(game):
    return [audit.tell(entry) for entry in LogEntry.objects.filter(object_id=game["id"])]


def test_a_teacher_ends_a_game_and_corrects_it_from_its_page(paired, lee, ana):
    game = paired()
    path = f"/games/{game['id']}/ruling"
    assert f'href="{path}"' in lee.browser.get(f"/games/{game['id']}").text
    assert "ruling" not in ana.browser.get(f"/games/{game['id']}").text
    assert "Anastasia Petrova (ana) wins" in lee.browser.get(path).text
    lee.browser.post(path, {"outcome": "0", "reason": "A queen up", "if_playing": ""})
    assert ana.view(game)["ratings"][0]["change"] > 0
    lee.browser.post(path, {"outcome": "off", "reason": "Wrong board"})
    assert ana.view(game)["status"] == "aborted"
    assert set(logged(game)) == {
        f"Ruled a win for {game['players'][0]}: A queen up",
        "Ruled it off: Wrong board",
    }


def test_the_same_ruling_twice_is_one(paired, lee):
    game = paired()
    first = lee.do(game, "ruling", winners=[], reason="Time is up", if_playing=True)
    assert lee.do(game, "ruling", winners=[], reason="Time is up", if_playing=True) == first
    assert logged(game) == ["Ruled a draw: Time is up"]


def test_a_game_that_ended_meanwhile_keeps_its_result(paired, lee, ana):
    game = paired()
    ana.do(game, "resign")
    form = {"outcome": "draw", "reason": "Time is up", "if_playing": ""}
    page = lee.browser.post(f"/games/{game['id']}/ruling", form).text
    assert "has ended meanwhile" in page
    assert "Correct the result" in page
    assert ana.view(game)["result"]["reason"] == "resignation"


@pytest.mark.parametrize("body", [{"winners": [0], "reason": " "}, {"winners": [4], "reason": "x"}])
def test_a_ruling_needs_a_reason_and_a_seat(paired, lee, body):
    game = paired()
    lee.do(game, "ruling", 400, **body)
    assert logged(game) == []


def test_not_in_the_pupils_own_games_or_rematches_or_once_archived(paired, lee, seven, ana, chess):
    game = ana.do(paired(), "resign")
    for other in (chess, ana.do(game, "rematch")):
        lee.do(other, "ruling", 403, winners=None, reason="No")
    lee.post(f"{seven}/archive")
    lee.do(game, "ruling", 403, winners=None, reason="No")


@pytest.mark.parametrize("page", ["ruling", "wall"])
def test_no_hidden_card_shows(paired, lee, seven, ana, page):
    game = paired("crazy-eights")
    path = {"ruling": f"/games/{game['id']}/ruling", "wall": f"/{seven}/wall"}[page]
    html, stored = lee.browser.get(path).text, Game.objects.get()
    assert re.findall(r'data-card="(..)"', html) == [ana.view(game)["state"]["top"]]
    assert stored.seed not in html
    assert not permissions.may_reveal(lee.user, stored)
    assert permissions.inspected_rooms(lee.user, stored) == []


def test_a_damaged_game_can_be_called_off(paired, lee, ana):
    game = paired()
    Game.objects.update(snapshot={})
    path = f"/games/{game['id']}/ruling"
    assert lee.browser.get(path).status_code == 200
    lee.browser.post(path, {"outcome": "off", "reason": "Broken", "if_playing": ""})
    assert ana.view(game)["status"] == "aborted"
