"""A tournament game's first turn: its length, who is absent, and whose time it was not."""

from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from club.accounts.models import Token, User
from club.games.models import Game
from club.games.services import first_turns
from tests.support.callers import play_moves
from tests.support.time import elapse, keep_time

from .event import Event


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


def run_out(game, seconds=60):
    elapse(game, seconds=seconds)
    keep_time()


def test_its_length_is_the_organisers_to_set(ana, paired):
    game = paired(first_turn=180)
    run_out(game, 120)
    first_turns.give_back(timedelta(hours=1))
    assert 120_000 < ana.view(game)["abort_in"] <= 180_000
    run_out(game, 180)
    assert ana.view(game)["status"] != "playing"


class TestWhenWhiteIsAbsent:
    def forfeits(self, ana, game):
        return [
            row["forfeits"] for row in ana.get(f"tournaments/{game['tournament']}")["standings"]
        ]

    @pytest.mark.parametrize("kind", ["chess", "crazy-eights"])
    @pytest.mark.parametrize("format", ["swiss", "round-robin", "arena"])
    def test_and_black_too_both_forfeit(self, ana, paired, format, kind):
        game = paired(format=format, game=kind)
        run_out(game)
        assert self.forfeits(ana, game) == [1, 1]
        assert ana.view(game)["summary"] == "Neither player came, so both forfeit the game."

    def test_black_who_is_online_wins(self, ana, paired):
        game = paired()
        User.objects.filter(username="ben").update(seen_at=timezone.now())
        run_out(game)
        assert ana.view(game)["result"]["winners"] == [1]

    def test_a_program_that_only_polls_has_come_too(self, ana, paired):
        game = paired()
        Token.objects.filter(user__username="ben").update(last_used_at=timezone.now())
        run_out(game)
        assert ana.view(game)["result"]["winners"] == [1]

    def test_over_days_it_is_enough_to_have_looked_in_since_the_start(self, ana, paired):
        game = paired(clock={"days": 2})
        Game.objects.update(started_at=F("started_at") - timedelta(days=2))
        User.objects.filter(username="ben").update(seen_at=timezone.now() - timedelta(days=1))
        run_out(game, 2 * 86_400)
        assert ana.view(game)["result"]["winners"] == [1]


class TestSomeoneInAnotherTimedGame:
    @pytest.fixture
    def casual(self, ana, cai):
        return ana.create("chess", cai, clock={"initial": 600})

    def test_is_waited_for_and_then_has_a_whole_first_turn(self, ana, ben, casual, paired):
        game = paired()
        for _ in range(3):
            run_out(game)
            assert ben.view(game)["excused"]
        ana.do(casual, "resign")
        Game.objects.filter(pk=casual["id"]).update(ended_at=F("ended_at") - timedelta(seconds=20))
        run_out(game)
        view = ben.view(game)
        assert not view["excused"]
        assert 0 < view["abort_in"] <= 40_000
        run_out(game)
        assert ben.view(game)["status"] != "playing"

    def test_cannot_put_it_off_with_a_later_game(self, ana, ben, cai, casual, paired):
        game = paired()
        ana.do(casual, "resign")
        Game.objects.filter(pk=casual["id"]).update(ended_at=F("ended_at") - timedelta(seconds=61))
        ana.create("chess", cai, clock={"initial": 600})
        run_out(game)
        assert ben.view(game)["status"] != "playing"

    def test_is_not_absent_with_an_absent_opponent(self, ben, cai, paired):
        ben.create("chess", cai, clock={"initial": 600})
        game = paired()
        run_out(game)
        assert ben.view(game)["result"]["winners"] == [1]

    def test_a_game_with_no_clock_excuses_nobody(self, ana, cai, paired):
        ana.create("chess", cai)
        assert not paired()["excused"]
