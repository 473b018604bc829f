import random
from collections import Counter, defaultdict

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from club.games.models import Game, Seat
from club.games.services import rulings
from club.ratings import redoing
from club.ratings.models import Rating, RatingStep
from club.ratings.services import MODEL
from tests.support.callers import play_moves
from tests.support.jobs import run_jobs, take_turn


def beat(winner, loser, rated=True):
    game = winner.create("chess", loser, rated=rated)
    return loser.do(game, "resign")


def ratings():
    return {rating.user.username: (rating.shown, rating.games) for rating in Rating.objects.all()}


def test_a_rated_game_moves_both_ratings_once_and_a_casual_one_does_not(ana, ben):
    assert beat(ana, ben, rated=False)["ratings"] is None
    view = beat(ana, ben)
    gain = view["ratings"][0]["change"]
    assert view["ratings"] == [
        {"rating": 1500, "provisional": True, "change": c} for c in (gain, -gain)
    ]
    assert 50 < gain < 250
    assert ratings() == {"ana": (1500 + gain, 1), "ben": (1500 - gain, 1)}
    assert ana.create("chess", ben, rated=True)["ratings"][0]["rating"] == 1500 + gain


def draw(one, other):
    game = one.create("chess", other, rated=True)
    play_moves(game, [one, other], "e4 e5")
    (offer,) = one.do(game, "offers", type="draw")["offers"]
    other.do(game, f"offers/{offer['id']}/accept")


def test_a_draw_between_equals_moves_neither(ana, ben):
    draw(ana, ben)
    assert ratings() == {"ana": (1500, 1), "ben": (1500, 1)}


@pytest.mark.parametrize("leader_is_white", [True, False])
def test_a_draw_moves_points_from_the_leader_to_the_other(ana, ben, leader_is_white):
    lead = beat(ana, ben)["ratings"][0]["change"]
    draw(ana, ben) if leader_is_white else draw(ben, ana)
    hers, his = ratings()["ana"][0], ratings()["ben"][0]
    assert 1500 < hers < 1500 + lead
    assert hers + his == 3000


def test_those_who_lose_together_at_a_table_lose_alike(ana, ben, cai, organiser):
    game = ana.create("crazy-eights", ben, cai, rated=True)
    rulings.rule(game["id"], organiser.user, [0], "Out of time")
    assert ratings()["ben"] == ratings()["cai"]
    assert ratings()["ben"][0] < 1500


def test_over_thousands_of_games_ten_wins_to_one_come_to_about_400_points():
    settled = [[MODEL.rating(mu, 1)] for mu in (1900, 1500)]
    for _ in range(200):
        for ranks in [[0, 1]] * 5 + [[1, 0]] + [[0, 1]] * 5:
            settled = MODEL.rate(settled, ranks=ranks)
    assert settled[0][0].mu - settled[1][0].mu == pytest.approx(400, abs=100)


def test_a_correction_gives_what_the_right_result_would_have(account, organiser):
    corrected, straight = ([account(f"{n}{i}") for i in range(3)] for n in "ab")
    for (one, two, three), first_result in ((corrected, 0), (straight, 1)):
        first = one.create("chess", two, rated=True)
        (two, one)[first_result].do(first, "resign")
        beat(two, three)
        beat(three, one)
        if not first_result:
            wrong = first
    rulings.rule(wrong["id"], organiser.user, [1], "Misreported")
    run_jobs()
    now = ratings()
    assert [now[f"a{i}"] for i in range(3)] == [now[f"b{i}"] for i in range(3)]
    rulings.rule(wrong["id"], organiser.user, None, "Never played")
    run_jobs()
    assert (ratings()["a0"][1], RatingStep.objects.filter(game=wrong["id"]).count()) == (1, 0)


def test_at_a_table_of_three_the_first_to_leave_comes_last(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai, rated=True)
    ben.do(game, "resign")
    first, left, stayed = (each["change"] for each in cai.do(game, "resign")["ratings"])
    assert first > stayed > left


def test_leaderboards_keep_people_and_bots_apart_and_profiles_show_the_record(ana, ben, account):
    robo = account("robo", bot=True)
    for _ in range(8):
        beat(ben, robo)
    beat(ana, ben)
    people = ana.get("leaderboard", game="chess")["results"]
    assert [(row["name"], row["provisional"]) for row in people] == [("ben", False), ("ana", True)]
    assert [row["name"] for row in ana.get("leaderboard", game="chess", kind="bot")["results"]] == [
        "robo"
    ]
    career = ana.get("players/BEN")["careers"][0]
    assert (career["wins"], career["draws"], career["losses"]) == (8, 0, 1)
    assert "<polyline" in ana.browser.get("/players/ben").text


def all_figures():
    seats = Seat.objects.order_by("game__ended_at", "index").values_list("rating", "rating_change")
    return ratings(), list(seats)


def oracle():
    """The whole history, through the rating library alone."""
    skills, counts, seats = defaultdict(MODEL.rating), Counter(), []
    for game in Game.objects.filter(status="finished").order_by("ended_at"):
        names = [seat.name for seat in game.seating]
        ranks = [int(not seat.won) for seat in game.seating]
        before = [round(skills[name].mu) for name in names]
        for name, old, (new,) in zip(
            names, before, MODEL.rate([[skills[name]] for name in names], ranks), strict=True
        ):
            skills[name], counts[name] = new, counts[name] + 1
            seats.append((old, round(new.mu) - old))
    return {name: (round(skill.mu), counts[name]) for name, skill in skills.items()}, seats


@pytest.mark.parametrize("seed", range(3))
def test_games_may_end_and_be_corrected_while_ratings_are_being_redone(
    account, organiser, monkeypatch, seed
):
    monkeypatch.setattr(redoing, "AT_A_TIME", 2)
    rng, players = random.Random(seed), [account(f"p{number}") for number in range(4)]
    games = [beat(*rng.sample(players, 2)) for _ in range(10)]
    for _ in range(12):
        if rng.random() < 0.5:
            rulings.rule(rng.choice(games)["id"], organiser.user, rng.choice([[0], [1], []]), "So")
        else:
            games.append(beat(*rng.sample(players, 2)))
        take_turn("rerate")
    run_jobs()
    assert all_figures() == oracle()


def test_a_correction_costs_its_request_the_same_however_many_games_follow(ana, ben, organiser):
    games, counts = [beat(ana, ben) for _ in range(12)], []
    for game in (games[-2], games[0]):
        with CaptureQueriesContext(connection) as queries:
            rulings.rule(game["id"], organiser.user, [1], "Misreported")
        counts.append(len(queries))
    assert counts[0] == counts[1]
