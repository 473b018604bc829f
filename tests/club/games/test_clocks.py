import time
from datetime import timedelta

import pytest
from django.utils import timezone

from club.games.models import Game, Heartbeat
from club.games.services import downtime
from tests.support.callers import play_moves
from tests.support.time import elapse, keep_time

CLOCK = {"initial": 300, "increment": 5}


def seconds(view):
    return pytest.approx([ms / 1000 for ms in view["clocks"]], abs=2)


def discard(player, game):
    """End the turn with a card, drawing until one fits."""
    while (action := player.view(game)["legal_actions"][0]) == "draw":
        player.act(game, "draw")
    return player.act(game, action)


@pytest.fixture
def timed(ana, ben):
    game = ana.create("chess", ben, clock=CLOCK)
    return play_moves(game, [ana, ben], "e4 e5")


@pytest.fixture(autouse=True)
def no_referee_in_this_process(monkeypatch):
    monkeypatch.setattr(downtime, "_last_beat", None)


def test_clocks_start_once_every_seat_has_had_a_turn(ana, ben):
    game = ana.create("chess", ben, clock=CLOCK)
    elapse(game, seconds=40)
    view = ana.act(game, "e4")
    assert (view["clocks"], view["ticking"]) == ([300_000, 300_000], False)
    assert view["abort_in"] == pytest.approx(60_000, abs=2000)
    view = ben.act(game, "e5")
    assert (view["ticking"], view["abort_in"]) == (True, None)


def test_a_move_is_charged_and_earns_the_increment(ana, timed):
    elapse(timed, seconds=100)
    assert seconds(ana.view(timed)) == [200, 300]
    view = ana.act(timed, "Nf3")
    assert seconds(view) == [205, 300]
    assert ana.moves(timed)[-1]["clock"] == view["clocks"][0]


def test_a_takeback_returns_the_increment(ana, ben, timed):
    ana.act(timed, "Nf3")
    offer = ana.do(timed, "offers", type="takeback")["offers"][0]
    assert seconds(ben.do(timed, f"offers/{offer['id']}/accept")) == [300, 300]


def test_deadline_and_increment_belong_to_the_whole_turn(ana, ben):
    game = ana.create("crazy-eights", ben, clock=CLOCK)
    discard(ana, game)
    discard(ben, game)
    elapse(game, seconds=100)
    for _ in range(3):
        assert seconds(ana.act(game, "draw")) == [200, 300]
    assert seconds(discard(ana, game)) == [205, 300]


def test_days_start_afresh_with_each_move(ana, ben):
    game = ana.create("chess", ben, clock={"days": 2})
    elapse(game, days=1)
    assert seconds(ana.view(game)) == [86_400, 172_800]
    assert seconds(play_moves(game, [ana, ben], "e4 e5")) == [172_800, 172_800]
    elapse(game, days=2)
    keep_time()
    assert ana.view(game)["result"] == {"winners": [1], "reason": "timeout"}


@pytest.mark.parametrize(("clock", "limit"), [(CLOCK, 60), ({"days": 1}, 86_400)])
def test_an_overdue_first_turn_aborts(ana, ben, clock, limit):
    game = ana.create("chess", ben, clock=clock)
    ana.act(game, "e4")
    elapse(game, seconds=limit - 10)
    keep_time()
    assert ana.view(game)["status"] == "playing"
    elapse(game, seconds=10)
    keep_time()
    assert ana.view(game)["status"] == "aborted"


def test_a_late_move_is_refused_and_the_flag_fall_is_kept(ana, timed):
    elapse(timed, seconds=300)
    assert ana.act(timed, "Nf3", 409)["code"] == "game_over"
    keep_time()
    view = ana.view(timed)
    assert (view["result"], view["clocks"][0]) == ({"winners": [1], "reason": "timeout"}, 0)
    assert Game.objects.get().log.filter(type="timeout").count() == 1


@pytest.mark.parametrize(
    ("position", "winners", "words"),
    [
        ("4k3/8/8/8/8/8/Q7/4K3 w", [], "too few pieces"),
        ("n3k3/8/8/8/8/8/P7/4K3 w", [1], "ana ran out of time"),
    ],
)
def test_a_flag_fall_loses_only_if_a_mate_is_possible(ana, ben, position, winners, words):
    game = ana.create("chess", ben, clock=CLOCK, options={"position": position})
    play_moves(game, [ana, ben], "Kd1 Kd8")
    elapse(game, seconds=300)
    keep_time()
    view = ana.view(game)
    assert view["result"] == {"winners": winners, "reason": "timeout"}
    assert words in view["summary"]


def test_at_a_table_of_three_a_flag_fall_takes_out_one_player(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai, clock=CLOCK)
    for player in (ana, ben, cai):
        discard(player, game)
    elapse(game, seconds=300)
    keep_time()
    view = ben.view(game)
    assert (view["status"], view["turn"], view["departed"]) == ("playing", 1, [0])
    assert seconds(view) == [0, 300, 300]


def test_an_idle_untimed_game_is_aborted_after_a_warning(ana, chess):
    assert b"called off" not in ana.browser.get("/").content
    elapse(chess, days=24)
    keep_time()
    assert b"called off in 5" in ana.browser.get("/").content
    elapse(chess, days=6)
    keep_time()
    assert "30 days" in ana.view(chess)["summary"]


def test_an_outage_is_charged_to_nobody_and_forgiven_once(ana, timed):
    Heartbeat.objects.create(pk=1, at=timezone.now() - timedelta(hours=1))
    elapse(timed, hours=1, seconds=100)
    downtime.beat()
    downtime.beat()
    keep_time()
    view = ana.view(timed)
    assert seconds(view) == [203, 300]
    assert view["version"] == timed["version"] + 1


def test_a_move_that_arrives_first_after_a_sleep_is_in_time(ana, timed, monkeypatch):
    asleep_since = timezone.now() - timedelta(hours=1)
    Heartbeat.objects.create(pk=1, at=asleep_since)
    monkeypatch.setattr(downtime, "_last_beat", (asleep_since, time.monotonic() - 3600))
    elapse(timed, hours=1)
    assert ana.act(timed, "Nf3")["status"] == "playing"
