"""Absence, forfeits, aborts and rulings."""

import pytest

from club.desk import removal
from club.games.models import Game
from club.games.services import rulings
from club.games.verification import verify
from club.ratings.models import RatingStep
from tests.support import desk
from tests.support.jobs import run_jobs
from tests.support.time import elapse, keep_time

CLOCK = {"initial": 300}


def stay_away(game):
    elapse(game, seconds=60)
    keep_time()


def test_waiting_out_a_bad_hand_in_a_rated_game_is_a_rated_loss(ana, ben):
    game = ana.create("crazy-eights", ben, rated=True, clock=CLOCK)
    assert game["absence"] == "loss"
    stay_away(game)
    view = ana.view(game)
    assert view["result"] == {"winners": [1], "reason": "timeout"}
    assert view["summary"] == "ben won: ana ran out of time."
    assert view["ratings"][0]["change"] < 0
    assert verify(Game.objects.get()) is None


def test_at_a_larger_rated_table_the_others_play_on_and_the_absent_comes_last(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai, rated=True, clock=CLOCK)
    stay_away(game)
    assert ben.view(game)["departed"] == [0]
    absent, resigned, won = (each["change"] for each in ben.do(game, "resign")["ratings"])
    assert absent < resigned < won


@pytest.mark.parametrize(("kind", "rated"), [("crazy-eights", False), ("chess", True)])
def test_elsewhere_a_missed_first_turn_is_no_game_and_no_ruling_rates_it(
    ana, ben, organiser, kind, rated
):
    game = ana.create(kind, ben, rated=rated, clock=CLOCK)
    assert game["absence"] == "abort"
    stay_away(game)
    assert ana.view(game)["summary"].startswith("ana did not take a first turn")
    rulings.rule(game["id"], organiser.user, [], "To be kind")
    assert not RatingStep.objects.exists()


class TestANoShowInATournament:
    @pytest.fixture
    def game(self, ana, ben, organiser):
        terms = {"name": "Cup", "game": "chess", "format": "round-robin", "rated": True}
        cup = organiser.post("tournaments", 201, players=["ana", "ben"], **terms)
        organiser.post(f"tournaments/{cup['id']}/start")
        return organiser.get("games")["results"][0]

    def forfeits(self, organiser, game):
        run_jobs()
        standings = organiser.get(f"tournaments/{game['tournament']}")["standings"]
        by_name = {row["name"]: row["forfeits"] for row in standings}
        return [by_name[seat["name"]] for seat in game["seats"]]

    def test_ruled_a_draw_and_back_is_never_rated_and_is_a_forfeit_again(self, game, organiser):
        assert game["absence"] == "forfeit"
        stay_away(game)
        desk.act(organiser, game, outcome="draw", reason="The bus was late")
        assert self.forfeits(organiser, game) == [0, 0]
        assert not RatingStep.objects.exists()
        assert f"{game['seats'][1]['name']} wins by forfeit" in desk.game_page(organiser, game).text
        desk.act(organiser, game, outcome="1", reason="It was not")
        assert self.forfeits(organiser, game) == [1, 0]
        assert not RatingStep.objects.exists()
        assert "won by forfeit" in organiser.view(game)["summary"]

    def test_ruled_on_before_the_minute_is_up_is_a_forfeit_too(self, game, organiser):
        desk.act(organiser, game, outcome="1", reason="Off sick")
        assert self.forfeits(organiser, game) == [1, 0]
        assert not RatingStep.objects.exists()

    def test_ruled_the_winner_forfeits_nothing(self, game, organiser):
        stay_away(game)
        desk.act(organiser, game, outcome="0", reason="Won on a wooden board")
        assert self.forfeits(organiser, game) == [0, 0]

    @pytest.mark.parametrize("seat", [0, 1])
    def test_removed_before_coming_is_a_forfeit_too(self, game, organiser, ana, ben, seat):
        absent = {"ana": ana, "ben": ben}[game["seats"][seat]["name"]]
        removal.remove(organiser.user, absent.user)
        run_jobs()
        assert "won by forfeit" in organiser.view(game)["summary"]
        assert not RatingStep.objects.exists()


def test_someone_who_drew_a_card_in_a_tournament_came_and_so_loses_a_rated_game(
    ana, ben, organiser
):
    terms = {"name": "Cup", "game": "crazy-eights", "format": "round-robin", "rated": True}
    cup = organiser.post("tournaments", 201, players=["ana", "ben"], **terms)
    organiser.post(f"tournaments/{cup['id']}/start")
    game = organiser.get("games")["results"][0]
    first = {"ana": ana, "ben": ben}[game["seats"][0]["name"]]
    view = first.act(game, "draw")
    assert (view["turn"], view["absence"]) == (0, "loss")
    stay_away(game)
    assert first.view(game)["ratings"][0]["change"] < 0


def test_a_forfeit_at_a_larger_table_names_only_who_did_not_come(ana, ben, cai, organiser):
    game = ana.create("crazy-eights", ben, cai, clock=CLOCK)
    stay_away(game)
    desk.act(organiser, game, outcome="1", reason="Lots")
    assert ana.view(game)["summary"] == "ben won by forfeit: ana did not take a first turn. “Lots”"


def test_an_aborted_rematch_can_be_awarded_after_another_has_taken_its_place(
    ana, ben, organiser, chess
):
    ben.do(chess, "resign")
    ana.do(chess, "rematch")
    first = ana.do(ben.do(chess, "rematch"), "abort")
    second = ana.do(chess, "rematch")
    assert "The ruling is made" in desk.act(organiser, first, outcome="0", reason="Fled").text
    assert ana.view(first)["result"] == {"winners": [0], "reason": "adjudication"}
    assert ana.view(chess)["rematch"] == second["id"]


def test_the_ending_says_who_called_a_game_off(ana, ben, cai):
    view = cai.do(ana.create("crazy-eights", ben, cai), "abort")
    assert view["summary"] == "cai called off the game before it got going. It does not count."
    assert view["ending"]["code"] == "called_off"
    assert view["ending"]["by"] == 2


def test_a_rematch_leaves_out_those_who_left(ana, ben, cai, account):
    game = ana.create("crazy-eights", ben, cai, account("dev"))
    for leaver in (ben, cai, ana):
        leaver.do(game, "resign")
    assert [seat["name"] for seat in ana.do(game, "rematch")["seats"]] == ["dev", "ana"]
    assert ben.do(game, "rematch", 409)["code"] == "seat_taken"


def test_someone_who_left_is_in_the_rematch_that_they_ask_for(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai)
    for leaver in (ben, cai):
        leaver.do(game, "resign")
    assert len(ben.do(game, "rematch")["seats"]) == 3


def test_a_view_says_whether_moves_can_be_taken_back(ana, ben, cai, chess, cards):
    assert chess["can_take_back"]
    assert not cai.view(chess)["can_take_back"]
    assert not cards["can_take_back"]
    assert not ana.create("chess", ben, rated=True)["can_take_back"]
