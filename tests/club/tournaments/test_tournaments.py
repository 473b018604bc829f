import csv
from collections import Counter

import pytest
from django.utils.html import strip_tags

from club.accounts import services
from club.bots.services import create_bot
from club.games.services import rulings, tables
from club.tournaments.models import Pairing
from tests.support.callers import play_moves
from tests.support.time import elapse, keep_time

from .event import Event


def test_the_limit_on_open_games_blocks_no_tournament_game(event, monkeypatch):
    monkeypatch.setattr(tables, "MOST_LIVE_GAMES", 0)
    cup = event(2)
    cup.players["p00"].post("games", 429, game="chess", seats=["p00", "p01"])
    assert [game["tournament"] for game in cup.games()] == [cup.id]


def test_a_round_robin_from_start_to_standings(event):
    cup = event(3, format="round-robin", games_per_pairing=2)
    (game,) = cup.games()
    assert (game["clock"], game["tournament"]) == ({"initial": 600, "increment": 5}, cup.id)
    first = cup.players[game["seats"][0]["name"]]
    first.act(game, "e4")
    assert "tournament" in first.do(game, "abort", 403)["detail"]
    first.do(game, "offers", 403, type="takeback")
    while cup.play_round():
        pass
    view = cup.view()
    assert view["status"] == "finished"
    rows = [(r["name"], r["points"], r["played"], r["sonneborn_berger"]) for r in view["standings"]]
    assert rows == [("p00", 4, 4, 4), ("p01", 2, 4, 0), ("p02", 0, 4, 0)]
    assert cup.call("start", expect=403)["detail"] == "This tournament is over."


def test_a_game_starts_when_both_are_free_up_to_the_cap(event):
    cup = event(4, format="round-robin", games_per_pairing=4, games_at_once=2)
    games = cup.games()
    assert set(Counter(seat["name"] for game in games for seat in game["seats"]).values()) == {2}
    cup.players[games[0]["seats"][0]["name"]].do(games[0], "resign")
    assert len(cup.games()) == 4


def test_a_missed_first_turn_forfeits(event):
    cup = event(2, format="round-robin", rated=True)
    (game,) = cup.games()
    present, absent = (seat["name"] for seat in game["seats"])
    cup.players[present].act(game, "e4")
    elapse(game, seconds=60)
    keep_time()
    assert (cup.column("points")[present], cup.column("forfeits")[absent]) == (1, 1)
    assert cup.organiser.view(game)["ratings"][0]["change"] is None
    assert "forfeit" in cup.organiser.view(game)["summary"]


def test_finish_now_draws_what_is_in_play_and_a_correction_mends_the_standings(event):
    cup = event(3, format="round-robin")
    (game,) = cup.games()
    play_moves(game, [cup.players[seat["name"]] for seat in game["seats"]], "e4 e5")
    cup.call("finish")
    assert (cup.view()["status"], sorted(cup.column("points").values())) == (
        "finished",
        [0, 0.5, 0.5],
    )
    rulings.rule(game["id"], cup.organiser.user, [1], "Far ahead")
    assert cup.view()["standings"][0]["name"] == game["seats"][1]["name"]


def test_a_round_cut_short_before_a_move_gives_no_points_and_is_logged(event):
    cup = event(3, game="crazy-eights", games_per_pairing=2)
    assert sum(cup.column("byes").values()) == 1
    cup.call("finish")
    assert set(cup.column("points").values()) == {0}
    assert "Finished it early" in cup.organiser.browser.get("/admin/admin/logentry/").text


def test_only_an_organiser_undoes_an_organisers_withdrawal(event):
    cup = event(4, open=True)
    cup.call("withdraw", players=["p00"])
    cup.call("join", cup.players["p00"], 403)
    cup.call("join", players=["p00"])


def test_who_may_do_what(event, ana, ben):
    closed, contest = (
        event(2, start=False),
        event(0, start=False, open=True, one_bot_per_owner=True),
    )
    ana.post("tournaments", 403, name="Mine", game="chess", format="swiss")
    for verb, data in (
        ("join", {}),
        ("start", {}),
        ("finish", {}),
        ("withdraw", {"players": ["p00"]}),
    ):
        closed.call(verb, ana, 403, **data)
    for name in ("robo", "robo2"):
        create_bot(ana.user, name)
    contest.call("join", ben, 403, players=["robo"])
    contest.call("join", ana, players=["robo"])
    assert "One bot" in contest.call("join", ana, 400, players=["robo2"])["detail"]
    assert "two players" in contest.call("start", expect=400)["detail"]
    contest.call("join", players=["computer:1"])
    assert contest.call("start")["status"] == "playing"
    text = (
        ana.browser.get(f"/tournaments/{contest.id}/standings.csv").getvalue().decode("utf-8-sig")
    )
    row = next(csv.DictReader(text.splitlines()))
    assert {"name": "robo", "owner": "ana", "wins": "0", "forfeits": "0"}.items() <= row.items()


@pytest.mark.slow
def test_a_field_of_120_is_shown_with_a_fixed_number_of_queries(
    organiser, django_assert_max_num_queries
):
    cup = Event(organiser, [], format="round-robin")
    names = [services.register(services.new_user(f"b{n}", bot=True)).username for n in range(120)]
    cup.call("join", players=names)
    cup.call("start")
    assert Pairing.objects.count() == 7140
    browser = organiser.browser
    with django_assert_max_num_queries(16):
        assert "too large for one grid" in browser.get(f"/tournaments/{cup.id}?player=b1").text


def test_a_tournaments_page_names_a_computer_as_its_games_do(organiser, ana):
    terms = {"name": "Cup", "game": "chess", "format": "swiss"}
    cup = organiser.post("tournaments", 201, players=["ana", "computer:2"], **terms)["id"]
    organiser.post(f"tournaments/{cup}/start")
    page = strip_tags(organiser.browser.get(f"/tournaments/{cup}?player=computer:2").text)
    assert "Computer (level 2)’s games" in page
    assert "computer:" not in page
