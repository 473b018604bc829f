"""A Swiss on screens, and what becomes of one that cannot go on."""

import random
from collections import Counter

import pytest
from django.db import connection

from club.games.services import rulings
from club.tournaments.fide import engine
from club.tournaments.services import absences, entries
from club.tournaments.systems.least_harm import Player, pair_round
from tests.support.jobs import run_jobs
from tests.support.time import elapse, keep_time

from .event import names_in


def test_five_players_four_rounds_nobody_has_two_byes_or_meets_twice(event):
    cup, met = event(5, rounds=4), []
    while games := cup.play_round():
        met += [frozenset(names_in(game)) for game in games]
    assert len(met) == len(set(met)) == 8
    assert cup.view()["status"] == "finished"
    assert sorted(cup.column("byes").values()) == [0, 1, 1, 1, 1]


def test_the_top_half_meets_the_bottom_half_and_then_equals_meet(event):
    cup = event(8)
    assert cup.pairs() == [("p00", "p04"), ("p05", "p01"), ("p02", "p06"), ("p07", "p03")]
    cup.play_round(random.Random(1).choice)
    points = cup.column("points")
    assert all(len({points[name] for name in names_in(game)}) == 1 for game in cup.games())


def test_a_swiss_of_matches_pairs_by_all_their_points(event):
    cup = event(4, rounds=2, games_per_pairing=2)
    while cup.view()["round"] == 1:
        cup.play_round()
    assert [set(pair) for pair in cup.pairs(round=2)[::2]] == [{"p00", "p01"}, {"p02", "p03"}]
    assert [each["board"] for each in cup.pairings(round=2)] == [1, 1, 2, 2]
    while cup.play_round():
        pass
    assert cup.column("points") == {"p00": 4, "p01": 2, "p02": 2, "p03": 0}
    assert cup.column("buchholz") == {"p00": 4, "p01": 4, "p02": 4, "p03": 4}


def test_leaving_and_rejoining_earns_nothing_and_a_latecomer_is_paired(event, account):
    cup, late = event(4, rounds=3, open=True), account("late")
    cup.players["late"] = late
    away = cup.players["p03"]
    cup.call("join", late)
    cup.call("withdraw", away)
    cup.play_round()
    assert "late" in {name for game in cup.games() for name in names_in(game)}
    cup.call("join", away)
    assert cup.column("points")["p03"] == 0


def test_a_game_called_off_is_no_meeting(event):
    cup = event(2, rounds=2)
    rulings.rule(cup.games()[0]["id"], cup.organiser.user, None, "Wrong room")
    assert len(cup.games()) == 1
    assert cup.view()["round"] == 2


def test_pairing_holds_no_lock(wooden, monkeypatch):
    depths, pair = [], engine.pair
    monkeypatch.setattr(
        engine, "pair", lambda *given: depths.append(len(connection.atomic_blocks)) or pair(*given)
    )
    wooden(6)
    assert depths == [len(connection.atomic_blocks)]


def test_someone_who_withdraws_during_the_pairing_is_left_out(wooden, monkeypatch):
    cup, pair = wooden(5, start=False), engine.pair

    def interrupted(*given):
        monkeypatch.setattr(engine, "pair", pair)
        absences.withdraw(cup.id, cup.organiser.user, ["G00"])
        return pair(*given)

    monkeypatch.setattr(engine, "pair", interrupted)
    cup.call("start")
    assert cup.pairs() == [("guest:G01", "guest:G03"), ("guest:G04", "guest:G02")]


def test_a_call_that_changes_nothing_does_not_spoil_the_pairing(wooden, monkeypatch):
    cup, pair, calls = wooden(4, start=False), engine.pair, []

    def interrupted(*given):
        calls.append(given)
        assert len(calls) == 1
        entries.enter(cup.id, cup.organiser.user, ["guest:G00"])
        return pair(*given)

    monkeypatch.setattr(engine, "pair", interrupted)
    assert cup.call("start")["round"] == 1


@pytest.mark.parametrize("body", ["null", "go=1"])
def test_start_takes_any_body_as_it_did_in_the_first_release(event, body):
    cup = event(2, start=False)
    answer = cup.organiser.client.post(f"/api/v1/{cup.path}/start", body, "text/plain")
    assert answer.json()["status"] == "playing"


class TestWithNoLegalRound:
    @pytest.fixture
    def cup(self, event):
        cup = event(4, rounds=4)
        while cup.play_round():
            if cup.view()["stuck"]:
                return cup
        pytest.fail("Four players cannot play four legal rounds.")

    def test_the_organiser_is_told_and_offered_the_least_harm(self, cup):
        assert cup.view()["round"] == 3
        assert "cannot be paired" in cup.organiser.browser.get("/admin/").text
        page = cup.page().text
        assert "least harm" in page
        assert page.count("They have played already.") == 2
        assert [set(pair) for pair in cup.pairs(draft=True)] == [{"p00", "p01"}, {"p02", "p03"}]

    def test_players_do_not_see_the_offer(self, cup):
        player = cup.players["p00"]
        assert "Round 4" not in cup.page(by=player).text
        player.get(f"{cup.path}/pairings", 403, draft=True)
        assert cup.pairings(round=4) == []

    def test_only_publishing_accepts_it(self, cup):
        assert "least harm" in cup.call("next-round", expect=409)["detail"]
        cup.call("publish", version=cup.view()["draft"])
        assert len(cup.play_round()) == 2
        assert cup.view()["status"] == "finished"

    def test_it_may_be_paired_by_hand(self, cup):
        assert "twice" in cup.call("pairs", expect=400, pairs=[["p00", "p01"], ["p00"]])["detail"]
        cup.call("pairs", pairs=[["p01"], ["p00", "p03"]])
        assert cup.pairs(round=4) == [("p00", "p03"), ("p01", None)]

    def test_latecomers_who_make_a_round_legal_set_it_going(self, cup, account):
        view = cup.call("join", players=[account(f"late{n}").name for n in range(4)])
        assert not view["stuck"]
        assert view["round"] == 4

    def test_finishing_drops_the_offer(self, cup):
        assert cup.call("finish")["draft"] is None
        assert sum(cup.column("points").values()) == 6


def test_the_least_harm_is_the_fewest_rematches_and_then_fair_seats():
    met = {1: [2, 3, 4], 2: [1, 3, 4], 3: [1, 2], 4: [1, 2]}
    field = [Player(id, 0, opponents, False, [1, 1]) for id, opponents in met.items()]
    assert [set(pair) for pair in pair_round(field)] == [{1, 2}, {3, 4}]
    seats = {1: [1, 1], 2: [1, 1], 3: [-1, -1], 4: [-1, -1]}
    field = [Player(id, -id, [1, 2, 3, 4], False, had) for id, had in seats.items()]
    assert pair_round(field) == [(3, 1), (4, 2)]


class TestWhenNoShowsLeaveOnePlayer:
    @pytest.fixture
    def cup(self, event):
        cup = event(4, rounds=3)
        first, second = cup.games()
        cup.players[names_in(first)[0]].act(first, "e4")
        for game in (first, second):
            elapse(game, seconds=60)
        keep_time()
        return cup

    def test_it_waits_for_the_organiser(self, cup):
        view = cup.view()
        assert view["status"] == "playing"
        assert view["stuck"]
        assert Counter(cup.column("withdrawn").values()) == {True: 3, False: 1}
        assert "Too few players" in cup.page().text
        assert "Fewer than two" in cup.call("next-round", expect=409)["detail"]

    def test_the_first_to_come_back_does_not_start_a_round_without_the_rest(self, cup):
        cup.games()
        for player in cup.players.values():
            cup.call("join", player)
            run_jobs()
        assert cup.games() == []
        assert cup.call("next-round")["round"] == 2
        assert len(cup.games()) == 2


def test_on_screens_nobody_starts_a_round(event):
    assert "by themselves" in event(4).call("next-round", expect=409)["detail"]
