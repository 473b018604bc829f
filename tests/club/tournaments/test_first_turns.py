"""Time that the server was behind is given back to first turns."""

from datetime import timedelta

import pytest

from club.games.models import Game
from club.games.services import first_turns
from tests.support.callers import play_moves
from tests.support.time import elapse

from .test_tournaments import Event


@pytest.fixture
def paired(organiser, ana, ben):
    def start(**terms):
        event = Event(organiser, [ana, ben], **terms)
        event.call("start")
        return event.games()[0]

    return start


def deadline(game):
    return Game.objects.get(pk=game["id"]).deadline


def test_the_time_is_given_back_up_to_the_full_minute(ana, paired):
    game = paired()
    elapse(game, seconds=50)
    before = deadline(game)
    first_turns.give_back(timedelta(seconds=20))
    assert deadline(game) - before == timedelta(seconds=20)
    assert ana.view(game)["version"] > game["version"]
    first_turns.give_back(timedelta(hours=1))
    assert deadline(game) - before < timedelta(minutes=5)


@pytest.mark.parametrize(("clock", "moves"), [({"initial": 30}, "e4 e5"), ({"days": 1}, "")])
def test_a_running_clock_gains_nothing(ana, ben, paired, clock, moves):
    game = paired(clock=clock)
    play_moves(game, [ana, ben] if game["seats"][0]["name"] == "ana" else [ben, ana], moves)
    before = deadline(game)
    first_turns.give_back(timedelta(seconds=20))
    assert deadline(game) == before
