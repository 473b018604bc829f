"""Nobody loses on time because the server made them wait, or gains time from its clock."""

import time
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from club.accounts import services as accounts
from club.base.refusals import Unavailable
from club.games.conflicts import GameOver
from club.games.models import Backlog, Channel, Game, Heartbeat
from club.games.services import downtime, play
from club.jobs.models import Job
from club.live import presence
from club.server import arrivals
from tests.support.callers import PASSWORD, play_moves
from tests.support.jobs import take_turn
from tests.support.time import elapse, keep_time

HOUR = timedelta(hours=1)


@pytest.fixture(autouse=True)
def no_referee_in_this_process(monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)


@pytest.fixture
def timed(ana, ben):
    return play_moves(ana.create("chess", ben, clock={"initial": 180}), [ana, ben], "e4 e5")


def wait_in_a_lane(game, arrival, seconds):
    arrival.at -= seconds
    elapse(game, seconds=seconds)


def test_a_move_sent_with_six_seconds_left_outlasts_a_wait_of_twenty(ana, timed):
    elapse(timed, seconds=174)
    with arrivals.waiting(timed["id"]) as arrival:
        wait_in_a_lane(timed, arrival, 20)
        keep_time()
        game = play.act(timed["id"], ana.user, "Nf3", None, Channel.API, arrival)
    assert game.clocks[0] == pytest.approx(6000, abs=2000)
    assert ana.view(timed)["clocks"][1] == pytest.approx(180_000, abs=2000)


def test_the_flag_falls_once_the_waiting_move_has_been_refused(ana, timed):
    with arrivals.waiting(timed["id"]) as arrival:
        wait_in_a_lane(timed, arrival, 200)
        keep_time()
        assert ana.view(timed)["status"] == "playing"
    keep_time()
    assert ana.view(timed)["result"] == {"winners": [1], "reason": "timeout"}


def test_a_move_that_came_late_or_for_another_game_holds_no_flag(ana, timed):
    elapse(timed, seconds=181)
    with arrivals.waiting("another1") as other, arrivals.waiting(timed["id"]) as late:
        other.at -= 200
        with pytest.raises(GameOver):
            play.act(timed["id"], ana.user, "Nf3", None, Channel.API, late)


def test_a_late_move_does_not_slip_in_behind_one_that_waits(ana, timed):
    with arrivals.waiting(timed["id"]) as arrival:
        wait_in_a_lane(timed, arrival, 200)
        with pytest.raises(Unavailable):
            play.act(timed["id"], ana.user, "Nf3", None, Channel.API)


def test_a_card_drawn_in_time_gets_its_wait_back(ana, ben):
    game = ana.create("crazy-eights", ben, clock={"initial": 180})
    elapse(game, seconds=50)
    with arrivals.waiting(game["id"]) as arrival:
        wait_in_a_lane(game, arrival, 20)
        play.act(game["id"], ana.user, "draw", None, Channel.API, arrival)
    assert ana.view(game)["abort_in"] == pytest.approx(10_000, abs=2000)


def test_a_flag_waits_for_another_process_that_is_behind_but_not_for_a_dead_one(
    ana, timed, settings
):
    settings.REDIS_URL, now = "redis://127.0.0.1:1", timezone.now()
    Backlog.objects.create(process="other", at=now, clear_until=now - timedelta(seconds=30))
    elapse(timed, seconds=190)
    keep_time()
    assert ana.view(timed)["status"] == "playing"
    Backlog.objects.update(at=now - downtime.PRESUMED_DEAD)
    keep_time()
    assert ana.view(timed)["status"] == "finished"


class TestASystemClockSetBackAnHour:
    @pytest.fixture
    def set_back(self, monkeypatch):
        def set_back():
            downtime.beat()
            monkeypatch.setattr(downtime, "_last_beat", (timezone.now(), time.monotonic()))
            running = timezone.now
            monkeypatch.setattr(timezone, "now", lambda: running() - HOUR)

        return set_back

    def test_shows_no_more_time_even_before_it_is_noticed(self, ana, timed, set_back):
        set_back()
        assert ana.view(timed)["clocks"] == [180_000, 180_000]

    def test_gives_a_move_no_time(self, ana, timed, set_back):
        elapse(timed, seconds=100)
        set_back()
        assert ana.act(timed, "Nf3")["clocks"] == pytest.approx([80_000, 180_000], abs=2000)

    def test_prolongs_no_first_turn_and_no_invitation(self, ana, ben, set_back):
        games = [ana.create("chess", other, clock={"initial": 60}) for other in (ben, "ben")]
        set_back()
        downtime.beat()
        downtime.beat()
        left = [Game.objects.get(pk=game["id"]).deadline - timezone.now() for game in games]
        assert [each.total_seconds() for each in left] == pytest.approx([60, 3600], abs=5)

    def test_shortens_no_game_made_before_it_is_noticed(self, ana, ben, set_back):
        set_back()
        game = ana.create("chess", ben, clock={"initial": 60})
        downtime.beat()
        assert ana.view(game)["abort_in"] == pytest.approx(60_000, abs=2000)

    def test_holds_up_no_job(self, ana, set_back):
        ana.act(ana.create("chess", "computer:1"), "e4")
        set_back()
        downtime.beat()
        assert Job.objects.get().due_at <= timezone.now()
        assert take_turn("think")

    def test_prolongs_no_limit_on_chat_or_sign_ups(self, ana, chess, set_back, monkeypatch):
        for _ in range(15):
            ana.do(chess, "chat", 201, text="spam")
        monkeypatch.setattr(accounts, "ACCOUNTS_AN_HOUR", 1)
        set_back()
        ana.do(chess, "chat", 201, text="spam")
        assert accounts.sign_up(accounts.new_user("new"), "").pk

    def test_prolongs_no_lock_out_and_keeps_nobody_online(self, ana, set_back, monkeypatch):
        for _ in range(5):
            Client().post("/login", {"username": "ana", "password": "wrong"})
        presence.appear(ana.user)
        set_back()
        downtime.beat()
        later = timezone.now() + timedelta(minutes=6)
        monkeypatch.setattr(timezone, "now", lambda: later)
        assert Client().post("/login", {"username": "ana", "password": PASSWORD}).status_code == 302
        assert not presence.online_users().exists()

    def test_while_the_server_was_down_gives_no_time(self, ana, timed):
        Heartbeat.objects.create(pk=1, at=timezone.now() + HOUR)
        elapse(timed, hours=-1, seconds=100)
        downtime.beat(first_and_alone=True)
        assert ana.view(timed)["clocks"][0] == pytest.approx(83_000, abs=2000)


def test_another_machines_clock_that_runs_ahead_takes_no_time_away(ana, timed):
    Heartbeat.objects.create(pk=1, at=timezone.now() + timedelta(seconds=30))
    downtime.beat()
    assert ana.view(timed)["clocks"][0] == pytest.approx(180_000, abs=2000)
