import random
from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from club.accounts.models import User
from club.games.models import Game
from club.jobs.models import Job
from club.tournaments.models import Tournament
from club.tournaments.systems.arena import Player, pair_free
from tests.support.callers import play_moves
from tests.support.time import elapse, keep_time

from .event import Event, names_in


@pytest.fixture
def arena(event):
    return lambda size, **terms: event(size, format="arena", **terms)


def pairs_in_play(cup):
    return {frozenset(names_in(game)) for game in cup.games()}


def resign(cup, game):
    cup.players[max(names_in(game))].do(game, "resign")


def with_time_left(**duration):
    Tournament.objects.update(ends_at=timezone.now() + timedelta(**duration))


@pytest.mark.parametrize("game", ["chess", "crazy-eights"])
def test_winners_meet_winners_and_nobody_their_last_opponent(arena, game):
    cup = arena(8, game=game)
    for number in range(4):
        last = {frozenset(names_in(each)) for each in cup.play_round()}
        points, now = cup.column("points"), pairs_in_play(cup)
        assert len(now) == 4
        assert not now & last
        if number == 0:
            assert all(len({points[name] for name in pair}) == 1 for pair in now)


def test_the_odd_one_out_plays_next(arena):
    cup = arena(3)
    for _ in range(3):
        (game,) = cup.play_round()
        (waiting,) = cup.players.keys() - names_in(game)
        assert waiting in names_in(cup.games()[0])


def test_two_who_have_just_played_wait_half_a_minute_for_others(arena):
    cup = arena(4)
    game, other = cup.games()
    resign(cup, game)
    assert [each["id"] for each in cup.games()] == [other["id"]]
    Game.objects.update(ended_at=F("ended_at") - timedelta(seconds=30))
    assert frozenset(names_in(game)) in pairs_in_play(cup)


def test_two_alone_play_again_at_once_with_the_seats_changed(arena):
    cup = arena(2)
    (game,) = cup.play_round()
    assert names_in(cup.games()[0]) == names_in(game)[::-1]


def test_people_drop_in_pause_and_play_on(arena, ana, ben):
    cup = arena(0, open=True)
    cup.players |= {"ana": ana, "ben": ben}
    for player in (ana, ben):
        cup.call("join", player)
    (game,) = cup.games()
    play_moves(game, [cup.players[name] for name in names_in(game)], "e4 e5")
    cup.call("pause", ana)
    assert len(cup.play_round()) == 1
    assert cup.games() == []
    assert cup.column("paused") == {"ana": True, "ben": False}
    cup.call("join", ana)
    assert len(cup.games()) == 1


def test_pausing_before_a_first_turn_costs_nothing(arena):
    cup = arena(2)
    cup.call("pause", cup.players["p00"])
    assert cup.games() == []
    assert cup.column("played") == {"p00": 0, "p01": 0}


def test_someone_who_does_not_come_is_paused(arena):
    cup = arena(2)
    (game,) = cup.games()
    present, absent = names_in(game)
    cup.players[present].act(game, "e4")
    elapse(game, seconds=60)
    keep_time()
    assert cup.column("paused") == {present: False, absent: True}
    assert cup.games() == []


def test_someone_in_another_timed_game_is_not_free(event, ana):
    cup = event(2, start=False, format="arena")
    casual = cup.players["p00"].create("chess", ana, clock={"initial": 300})
    cup.call("start")
    assert cup.games() == []
    ana.do(casual, "resign")
    assert len(cup.games()) == 1


def test_in_a_class_only_those_who_are_here_are_paired(organiser, school_class, ana, ben, cai):
    school_class("7B", None, [ana, ben, cai])
    User.objects.filter(username__in=["ana", "cai"]).update(seen_at=timezone.now())
    cup = Event(organiser, [], format="arena", **{"class": "7B"})
    cup.call("start")
    assert pairs_in_play(cup) == {frozenset({"ana", "cai"})}


def test_no_game_starts_in_the_last_minute(arena):
    cup = arena(2, minutes=20)
    with_time_left(seconds=59)
    cup.play_round()
    assert cup.games() == []


def test_its_job_is_due_at_the_end(arena, monkeypatch):
    monkeypatch.setattr("club.tournaments.running.arena.LOOK_AGAIN", timedelta(days=1))
    arena(2, minutes=120).games()
    assert abs(Job.objects.get().due_at - Tournament.objects.get().ends_at) < timedelta(minutes=5)


def test_at_the_end_games_in_play_are_drawn_and_unbegun_ones_do_not_count(arena):
    cup = arena(4)
    begun, unbegun = cup.games()
    play_moves(begun, [cup.players[name] for name in names_in(begun)], "e4 e5")
    # Its end needs nobody's permission.
    User.objects.update(is_organiser=False)
    with_time_left(seconds=0)
    assert cup.view()["status"] == "finished"
    assert cup.column("points") == dict.fromkeys(names_in(begun), 0.5) | dict.fromkeys(
        names_in(unbegun), 0
    )
    assert "The arena’s time is up." in cup.organiser.view(begun)["summary"]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"boards": "wooden"}, "boards"),
        ({"clock": {"days": 1}}, "clock"),
        ({"games_at_once": 2}, "games_at_once"),
        ({"format": "swiss", "minutes": 20}, "minutes"),
    ],
)
def test_terms_that_do_not_go_together_are_named(organiser, terms, field):
    terms = {"name": "Cup", "game": "chess", "format": "arena", **terms}
    assert list(organiser.post("tournaments", 400, **terms)["fields"]) == [field]


@pytest.mark.parametrize("seed", range(20))
def test_any_free_field_is_paired_whole_without_a_last_opponent(seed):
    rng = random.Random(seed)
    ids = list(range(1, 2 * rng.randint(2, 20) + 1))
    rng.shuffle(ids)
    last = dict(zip(ids[::2], ids[1::2], strict=True))
    last |= {other: one for one, other in last.items()}
    free = [Player(id, rng.randint(0, 10) / 2, [last[id]], 0, 30, True) for id in ids]
    pairs = pair_free(sorted(free, key=lambda player: -player.points))
    assert sorted(id for pair in pairs for id in pair) == sorted(ids)
    assert all(last[one] != other for one, other in pairs)
