"""The wall, and who may follow a class's pages."""

from datetime import timedelta

import pytest
from django.db.models import F
from websockets.exceptions import ConnectionClosed, InvalidStatus

from club.games.models import Game
from tests.support.callers import next_message


@pytest.fixture
def shown(lee, seven):
    return lambda: [view["id"] for view in lee.get(f"{seven}/wall")["results"]]


def test_it_shows_each_pupils_latest_game_and_no_outsiders(shown, ana, ben, cai):
    ana.create("chess", "computer:1")
    games = [ben.create("chess", cai), ana.create("crazy-eights", "computer:1")]
    cai.create("chess", "computer:1")
    ana.create("chess", None)
    assert shown() == [game["id"] for game in games]


def test_a_game_from_another_day_shows_only_if_the_class_paired_it(shown, seven, chess):
    Game.objects.update(started_at=F("started_at") - timedelta(days=1))
    assert shown() == []
    Game.objects.update(school_class=seven.removeprefix("classes/"))
    assert shown() == [chess["id"]]


def test_a_result_stays_until_a_player_goes_on(shown, lee, seven, ana, chess):
    ana.do(chess, "resign")
    assert "Benedict Okafor won" in lee.browser.get(f"/{seven}/wall").text
    following = ana.create("chess", "computer:1")
    assert shown() == [following["id"]]


def test_a_teacher_who_plays_does_not_project_their_hand(lee, seven, ana):
    game = lee.create("crazy-eights", ana)
    assert lee.get(f"{seven}/wall")["results"][0]["state"]["hand"] is None
    page = lee.browser.get(f"/{seven}/wall").text
    assert [card for card in game["state"]["hand"] if f'"{card}"' in page] == []


def test_an_organisers_projector_names_no_outsider_in_full(organiser, seven, ana, cai):
    ana.create("chess", cai)
    page = organiser.browser.get(f"/{seven}/wall").text
    assert "Anastasia Petrova" in page
    assert "Caius" not in page


def test_a_damaged_game_is_passed_over(lee, seven, ana, ben):
    broken, sound = ana.create("chess", "computer:1"), ben.create("chess", "computer:1")
    Game.objects.filter(pk=broken["id"]).update(snapshot={})
    page = lee.browser.get(f"/{seven}/wall").text
    assert broken["id"] not in page
    assert sound["id"] in page


@pytest.mark.parametrize("feed", ["classroom", "wall"])
def test_only_those_who_run_the_class_follow_it_and_only_while_they_do(server, feed):
    (teacher, other, pupil), (head,) = (
        server.people(3),
        server.enrol(f"{feed}.head", organiser=True),
    )
    own, theirs = (head.post("classes", 201, name=f"{feed} {n}")["id"] for n in (1, 2))
    head.post(f"classes/{own}/teachers", name=teacher.name)
    head.post(f"classes/{own}/pupils", pupils=[pupil.name])
    head.post(f"classes/{theirs}/teachers", name=other.name)
    for outsider, key in ((other, own), (pupil, own), (head, "nothing")):
        with pytest.raises(InvalidStatus, match="403"), outsider.socket(f"page?feeds={feed}:{key}"):
            pass
    with teacher.socket(f"page?feeds={feed}:{own}") as socket:
        assert next_message(socket) == {"type": "page"}
        head.post(f"classes/{own}/teachers/remove", name=teacher.name)
        with pytest.raises(ConnectionClosed):
            list(iter(lambda: socket.recv(15), None))
