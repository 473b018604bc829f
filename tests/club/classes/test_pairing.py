"""Pair everyone."""

from collections import Counter
from random import Random

import pytest

from club.classes.seating import seat
from club.games.models import Game

ENDGAME = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"


@pytest.fixture
def pair(lee, seven):
    return lambda expect=201, **terms: lee.post(
        f"{seven}/pair", expect, **{"game": "chess", **terms}
    )


@pytest.fixture
def three(organiser, seven, ana, ben, cai, arrive):
    organiser.post(f"{seven}/pupils", pupils=["cai"])
    arrive(ana, ben, cai)


def tables(answer):
    return sorted(sorted(game["players"]) for game in answer["games"])


def test_those_present_are_playing_at_once(pair, organiser, seven, ana, ben, lee, arrive):
    organiser.post(f"{seven}/pupils", pupils=["cai"])
    arrive(ana, ben, lee)
    answer = pair(clock={"initial": 300}, options={"position": ENDGAME})
    assert tables(answer) == [["ana", "ben"]]
    assert answer["odd_one_out"] is None
    view = ana.view(answer["games"][0])
    assert view["status"] == "playing"
    assert view["clock"] == {"initial": 300, "increment": 0}
    assert view["state"]["fen"] == ENDGAME


def test_at_chess_the_odd_one_out_plays_the_computer_unrated(pair, three, lee, seven):
    answer = pair(rated=True, level=2)
    assert [answer["odd_one_out"], "computer:2"] in [game["players"] for game in answer["games"]]
    assert [lee.view(game)["rated"] for game in answer["games"]] == [True, False]
    assert "is the odd one out, and plays the computer" in lee.browser.get(f"/{seven}").text


def test_at_cards_they_join_a_table(pair, three, lee):
    answer = pair(game="crazy-eights", clock={"initial": 300})
    assert tables(answer) == [["ana", "ben", "cai"]]
    assert answer["odd_one_out"] == answer["games"][0]["players"][2]
    assert len(lee.view(answer["games"][0])["clocks"]) == 3


@pytest.mark.parametrize("clock", [None, {"initial": 300}, {"days": 1}])
def test_a_second_tap_starts_nothing(pair, three, clock):
    pair(clock=clock)
    assert "playing already" in pair(400, clock=clock)["detail"]
    assert Game.objects.count() == 2


def test_a_game_against_the_clock_keeps_a_pupil_out_and_a_slow_one_does_not(
    pair, three, ana, ben, cai
):
    ana.create("chess", "computer:1", clock={"initial": 300})
    ben.create("chess", "computer:1")
    cai.create("chess", "computer:1", clock={"days": 3})
    answer = pair()
    assert tables(answer) == [["ben", "cai"]]
    assert answer["busy"] == ["ana"]


def test_an_empty_room_is_told(pair):
    assert "Nobody is here" in pair(400)["detail"]


@pytest.mark.parametrize("rated", [True, False])
def test_by_strength_winners_meet(
    pair, three, organiser, seven, ana, ben, cai, account, arrive, rated
):
    arrive(dev := account("dev"))
    organiser.post(f"{seven}/pupils", pupils=["dev"])
    for winner, loser in ((ana, ben), (dev, cai)):
        loser.do(winner.create("chess", loser, rated=rated), "resign")
    assert tables(pair(by="strength")) == [["ana", "dev"], ["ben", "cai"]]


@pytest.mark.parametrize(
    "terms",
    [
        {"options": {"position": "nonsense"}},
        {"options": {"position": ENDGAME}, "rated": True},
        {"level": 99},
        {"by": "height"},
    ],
)
def test_bad_terms_start_no_game(pair, three, terms):
    pair(400, **terms)
    assert not Game.objects.exists()


def test_a_game_that_is_off_is_not_paired(pair, three, lee, seven):
    lee.post(f"{seven}/switches", off=["chess"])
    assert "Switch it on first" in pair(403)["detail"]


def test_calling_off_frees_everyone_and_spares_their_own_games(pair, three, lee, seven, ana, chess):
    first = pair()["games"][0]
    assert lee.post(f"{seven}/call-off") == {"called_off": 2}
    assert "The class has moved on." in ana.view(first)["summary"]
    assert ana.view(chess)["status"] == "playing"
    assert len(pair()["games"]) == 2


def test_an_old_question_calls_off_no_new_game(pair, three, lee, seven):
    pair()
    form = {"games": [key for _, key in lee.browser.get(f"/{seven}/call-off").context["fields"]]}
    lee.browser.post(f"/{seven}/call-off", form)
    pair()
    lee.browser.post(f"/{seven}/call-off", form)
    assert Game.objects.filter(status="playing").count() == 2


class TestSeating:
    @pytest.mark.parametrize("threes", [False, True])
    @pytest.mark.parametrize("size", [1, 2, 3, 4, 5, 24, 25])
    def test_everyone_has_one_seat(self, size, threes):
        found = seat(range(size), [], threes, Random(size))
        assert sorted(pupil for table in found for pupil in table) == list(range(size))
        assert sum(len(table) != 2 for table in found) == size % 2

    @pytest.mark.parametrize("size", [4, 6, 7, 25])
    def test_nobody_meets_last_times_opponent(self, size):
        earlier, rng = [], Random(size)
        last = set()
        for _ in range(10):
            found = seat(range(size), earlier, False, rng)
            pairs = {frozenset(table) for table in found}
            assert pairs.isdisjoint(last)
            earlier, last = found + earlier, pairs

    def test_whoever_began_last_time_goes_second(self):
        assert seat([1, 2], [[1, 2]], False, Random(0)) == [[2, 1]]

    @pytest.mark.parametrize("threes", [False, True])
    def test_pupils_take_turns_at_being_the_odd_one_out(self, threes):
        earlier, rng = [], Random(0)
        for _ in range(7):
            earlier = seat(range(7), earlier, threes, rng) + earlier
        assert Counter(table[-1] for table in earlier if len(table) != 2) == Counter(range(7))
