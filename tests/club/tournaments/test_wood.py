"""Wooden and mixed boards."""

import pytest
from django.utils.html import strip_tags

from club.desk import removal
from club.games.models import Game
from club.games.verification import verify
from club.jobs.models import Job
from club.ratings.models import Rating
from tests.support import desk
from tests.support.jobs import run_jobs

from .event import Event, names_in


def guest(number):
    return f"guest:G{number:02}"


def test_a_wooden_swiss_from_its_start_to_its_end(wooden):
    cup = wooden(5, rounds=2)
    assert cup.pairings()[0] | {"id": 0} == {
        "id": 0,
        "round": 1,
        "board": 1,
        "first": guest(0),
        "second": guest(2),
        "result": None,
        "game": None,
        "on_wood": True,
    }
    assert cup.pairings()[2]["second"] is None
    cup.give_all()
    assert cup.view()["round"] == 1
    assert cup.call("next-round")["round"] == 2
    cup.give_all("drawn")
    assert cup.view()["status"] == "playing"
    assert cup.call("next-round")["status"] == "finished"
    assert sum(cup.column("points").values()) == 6
    assert not Game.objects.exists()


def test_no_job_runs_while_the_boards_are_in_play(wooden):
    wooden(4)
    run_jobs()
    assert not Job.objects.exists()


def test_a_wooden_round_robin_goes_round_by_round(wooden):
    cup = wooden(4, format="round-robin", games_per_pairing=2)
    assert cup.view()["rounds"] == 6
    for number in range(1, 7):
        assert {each["round"] for each in cup.open_boards()} == {number}
        cup.give_all()
        cup.call("next-round")
    assert len(set(cup.pairs())) == 12
    assert set(cup.column("points").values()) == {3}


class TestGuests:
    def test_a_pasted_list_is_tidied(self, organiser):
        pasted = ["1. Tamsin  Quill", "2)\tOdo\tBrack ", "• Zoe\u0308 Fenn,", "3rd Former"]
        cup = Event(organiser, [], pasted, boards="wooden")
        names = ["Tamsin Quill", "Odo Brack", "Zoë Fenn", "3rd Former"]
        assert list(cup.column("full_name").values()) == names

    @pytest.mark.parametrize(
        ("players", "cause"),
        [
            (["guest:Ana Lee", "guest:ana  lee"], "two guests called"),
            (["guest:12"], "no name"),
            (["guest:" + "x" * 101], "at most 100"),
            (["computer:1"], "all on screens"),
        ],
    )
    def test_a_bad_list_enters_nobody(self, wooden, players, cause):
        cup = wooden(2, start=False)
        assert cause in cup.call("join", expect=400, players=["guest:New", *players])["detail"]
        assert len(cup.column("rank")) == 2

    def test_they_need_boards_and_an_organiser(self, event, wooden, ana):
        refusal = event(2, start=False).call("join", expect=400, players=["guest:Odo"])
        assert "wooden or mixed" in refusal["detail"]
        wooden(2, start=False, open=True).call("join", ana, 403, players=["guest:Odo"])

    def test_entering_one_again_is_once_and_a_name_can_be_mended(self, wooden):
        cup = wooden(2)
        cup.call("join", players=["guest:g00"])
        cup.call("rename-guest", expect=400, player="G00", name="g01")
        cup.call("finish")
        cup.call("rename-guest", player="G00", name="Odo Brack")
        assert list(cup.column("rank")) == ["guest:Odo Brack", guest(1)]

    @pytest.mark.parametrize("path", ["", "/projector", "/print/pairings", "/print/slips"])
    def test_a_name_stays_text(self, organiser, path):
        cup = Event(organiser, [], ['<i x="1">Odo', "=Ida"], boards="wooden")
        cup.call("start")
        page = cup.page(path).text
        assert "&lt;i x=&quot;1&quot;&gt;Odo" in page
        assert "<i x" not in page
        assert "&amp;lt;" not in page
        assert ",'=Ida," in cup.page("/standings.csv").getvalue().decode()


class TestADraft:
    @pytest.fixture
    def cup(self, wooden):
        cup = wooden(5, start=False)
        cup.call("start", draft=True)
        return cup

    def test_it_is_unseen_until_it_is_published(self, cup, ana):
        assert cup.pairings() == []
        assert set(cup.column("points").values()) == {0}
        for path in ("", "/projector", "/print/pairings", "/print/slips", "?round=1"):
            assert "Round 1" not in cup.page(path, ana).text
        assert "not been published" in cup.give(cup.pairings(draft=True)[0], "first", 409)["detail"]
        drafted = cup.pairs(draft=True)
        cup.call("publish")
        assert cup.pairs() == drafted

    def test_absentees_and_half_byes_pair_it_afresh_and_last_one_round(self, cup):
        cup.call("sit-out", players=["G00"], mark="absent")
        cup.call("sit-out", players=["G01", "G02"], mark="half-bye")
        cup.call("sit-out", players=["G02"], mark=None)
        cup.call("publish")
        assert [(each["first"], each["result"]) for each in cup.pairings()] == [
            (guest(2), None),
            (guest(4), "bye"),
            (guest(0), "absent"),
            (guest(1), "half-bye"),
        ]
        assert cup.column("points")[guest(1)] == 0.5
        cup.give_all()
        cup.call("next-round")
        assert len(cup.open_boards()) == 2

    def test_swaps_move_players_colours_and_the_bye(self, cup):
        cup.call("swap", players=["G00", "G02"])
        cup.call("swap", players=["G04", "G01"])
        expected = [(guest(2), guest(0)), (guest(3), guest(4)), (guest(1), None)]
        assert cup.pairs(draft=True) == expected
        cup.call("swap", expect=400, players=["G00", "G00"])

    def test_nobody_swaps_back_or_publishes_what_they_have_not_seen(self, cup):
        seen = cup.view()["draft"]
        cup.call("swap", players=["G00", "G01"], version=seen)
        for call, data in (("swap", {"players": ["G00", "G01"]}), ("publish", {})):
            assert cup.call(call, expect=409, version=seen, **data)["code"] == "overtaken"

    def test_publishing_twice_is_once(self, cup):
        seen = cup.view()["draft"]
        assert [cup.call("publish", version=seen)["round"] for _ in range(2)] == [1, 1]
        cup.call("swap", expect=409, players=["G00", "G01"])

    def test_a_correction_pairs_it_afresh(self, wooden):
        cup = wooden(4)
        cup.give_all()
        cup.call("next-round", draft=True)
        assert set(cup.pairs(draft=True)[0]) == {guest(0), guest(3)}
        cup.give(cup.pairings()[0], "second")
        run_jobs()
        assert set(cup.pairs(draft=True)[0]) == {guest(2), guest(3)}

    def test_the_first_can_still_be_edited_or_deleted(self, cup):
        view = cup.call("edit", rounds=5)
        assert (view["status"], view["draft"]) == ("waiting", None)
        assert cup.call("start", draft=True)["rounds"] == 5
        cup.call("withdraw", players=["G00"])
        cup.call("delete")
        run_jobs()
        assert not Job.objects.exists()

    def test_a_third_colour_in_a_row_is_pointed_out(self, wooden):
        cup = wooden(8, rounds=4)
        for _ in range(2):
            cup.give_all()
            cup.call("next-round", draft=True)
            pair = next(pair for pair in cup.pairs(draft=True) if guest(0) in pair)
            if pair[0] != guest(0):
                cup.call("swap", players=pair)
            page = cup.page().text
            cup.call("publish")
        assert "a third time running" in page

    def test_with_too_few_left_it_waits(self, cup):
        assert cup.call("sit-out", players=[guest(n) for n in range(4)], mark="absent")["stuck"]
        cup.call("sit-out", players=["G00"], mark=None)
        cup.call("next-round")
        assert cup.pairs()[0] == (guest(0), guest(4))


class TestBadInput:
    def test_a_result_for_a_bye(self, wooden):
        cup = wooden(3)
        assert "A bye takes no result" in cup.give(cup.pairings()[1], "first", 400)["detail"]
        assert cup.column("points")[guest(2)] == 1

    @pytest.mark.parametrize("result", ["bye", "void", "", "1-0", 1])
    def test_a_result_that_is_none(self, wooden, result):
        cup = wooden(2)
        assert "both-forfeited" in cup.give(cup.pairings()[0], result, 400)["detail"]

    def test_another_tournaments_pairing(self, wooden):
        cup, other = wooden(2), wooden(2)
        cup.give(other.pairings()[0], "first", 404)
        cup.give({"id": 10**30}, "first", 404)

    def test_a_round_begun_with_results_missing(self, wooden):
        cup = wooden(6)
        cup.give(cup.pairings()[1], "drawn")
        refusal = cup.call("next-round", expect=409)
        assert refusal["detail"] == "Round 1 has no results yet on boards 1 and 3."
        assert refusal["boards"] == [1, 3]
        assert cup.view()["round"] == 1

    def test_two_arbiters_who_disagree(self, wooden):
        cup = wooden(2)
        (board,) = cup.pairings()
        cup.give(board, "first", was=None)
        cup.give(board, "first", was=None)
        refusal = cup.give(board, "drawn", 409, was=None)
        assert "board 1 1–0" in refusal["detail"]
        assert cup.column("points") == {guest(0): 1, guest(1): 0}

    def test_a_correction_after_later_rounds(self, wooden):
        cup = wooden(4, rounds=2)
        cup.give_all()
        cup.call("next-round")
        cup.give_all()
        cup.call("next-round")
        later, board = cup.pairs(round=2), cup.pairings()[0]
        before = cup.column("points")
        assert "Later rounds stay" in cup.give(board, "second")["note"]
        changes = {name: now - before[name] for name, now in cup.column("points").items()}
        assert changes == {guest(0): -1, guest(1): 0, guest(2): 1, guest(3): 0}
        assert cup.pairs(round=2) == later
        assert "from 1–0 to 0–1" in cup.organiser.browser.get("/admin/admin/logentry/").text
        assert "not removed" in cup.give(board, None, 409)["detail"]

    def test_a_tap_on_the_wrong_board_is_taken_back(self, wooden):
        cup = wooden(2)
        cup.give_all()
        cup.give(cup.pairings()[0], None)
        cup.call("next-round", expect=409)


def test_withdrawing_forfeits_the_board_and_finishing_voids_the_rest(wooden):
    cup = wooden(4)
    cup.call("withdraw", players=["G00"])
    assert [each["result"] for each in cup.pairings()] == ["first-forfeited", None]
    cup.call("finish")
    assert [each["result"] for each in cup.pairings()] == ["first-forfeited", "void"]


def test_slips_typed_in_after_finishing_bring_the_rounds_byes_back(wooden):
    cup = wooden(3)
    cup.call("finish")
    assert sum(cup.column("points").values()) == 0
    cup.give(cup.pairings()[0], "first")
    assert cup.column("points") == {guest(0): 1, guest(2): 1, guest(1): 0}


def test_a_round_robins_odd_one_out_is_on_the_sheet_and_gains_nothing(wooden):
    cup = wooden(3, format="round-robin")
    for path in ("", "/projector", "/print/pairings"):
        assert cup.page(path).text.count("Free this round") == 1
    assert sum(cup.column("points").values()) == 0


def test_a_deleted_account_leaves_the_draft(organiser, ana):
    cup = Event(organiser, [ana], ["Odo", "Ida"], boards="wooden")
    cup.call("start", draft=True)
    removal.remove(organiser.user, ana.user)
    run_jobs()
    assert cup.pairs(draft=True) == [("guest:Odo", "guest:Ida")]


@pytest.mark.parametrize("game", ["chess", "crazy-eights"])
def test_rated_results_between_accounts_follow_each_correction(organiser, ana, ben, game):
    cup = Event(organiser, [ana, ben], boards="wooden", rated=True, game=game)
    cup.call("start")
    (board,) = cup.pairings()

    def lead_after(result):
        assert cup.give(board, result)["result"] == result
        ratings = dict(Rating.objects.values_list("user__username", "mu"))
        assert verify(Game.objects.get()) is None
        return round(ratings["ana"] - ratings["ben"])

    lead = lead_after("first")
    assert lead > 0
    assert ana.get("games")["results"][0]["summary"] == "ana won on a wooden board."
    assert ana.browser.get(f"/games/{Game.objects.get().pk}").url == f"/{cup.path}"
    assert [lead_after(each) for each in ("second", "first-forfeited", None)] == [-lead, 0, 0]
    assert lead_after("first") == lead
    assert cup.pairings()[0]["game"] is None


@pytest.mark.parametrize("game", ["chess", "crazy-eights"])
def test_a_kept_result_can_be_listed_exported_and_ruled_on(organiser, ana, ben, game):
    cup = Event(organiser, [ana, ben], boards="wooden", rated=True, game=game)
    cup.call("start")
    cup.give_all()
    kept = {"id": Game.objects.get().pk}
    assert ana.get(f"games/{kept['id']}/record")["moves"] == []
    assert "won on a wooden board" in desk.game_page(organiser, kept).text
    assert ana.browser.get("/history").status_code == 200
    exported = ana.client.get("/api/v1/chess/export?player=ana").getvalue().decode()
    assert ('[Result "1-0"]' in exported) == (game == "chess")
    desk.act(organiser, kept, outcome="draw", reason="The slip says so")
    assert cup.pairings()[0]["result"] == "drawn"


def test_a_casual_game_is_reported_but_no_guests_game_or_forfeit(organiser, school_class, ana, ben):
    school_class("7B", None, [ana])
    for players, guests, result, rated in (
        ([ana], ["Odo"], "first", True),
        ([ana, ben], [], "first-forfeited", True),
        ([ana, ben], [], "first", False),
    ):
        cup = Event(organiser, players, guests, boards="wooden", rated=rated)
        cup.call("start")
        cup.give_all(result)
    assert not Rating.objects.exists()
    (line,) = organiser.get("classes/7B/report")["results"]
    assert [(each["games"], each["wins"]) for each in line["records"]] == [(1, 1), (0, 0)]


def test_a_pupil_is_told_their_board(organiser, ana, ben):
    cup = Event(organiser, [ana, ben], boards="wooden")
    cup.call("start")
    page = cup.page(by=ben).text
    assert "Go to board 1. You are Black, against ana." in strip_tags(page)
    assert "data-gives" not in page


class TestAMixedEvent:
    @pytest.fixture
    def cup(self, organiser, account):
        players = [account(f"p{n}") for n in range(5)]
        cup = Event(organiser, players, ["Odo"], boards="mixed", rounds=2)
        cup.call("start", draft=True)
        return cup

    def place(self, cup, pairing, on_wood, expect=200):
        return cup.call(f"pairings/{pairing['id']}/place", None, expect, on_wood=on_wood)

    def test_each_pairing_is_on_a_screen_or_a_board(self, cup):
        first, _, with_guest = cup.pairings(draft=True)
        self.place(cup, first, True)
        assert "guest" in self.place(cup, with_guest, False, 400)["detail"]
        cup.call("publish")
        boards = cup.pairings()
        assert [each["on_wood"] for each in boards] == [True, False, True]
        (game,) = cup.games()
        assert boards[1]["game"] == game["id"]
        assert cup.page("/projector").text.count(">screen<") == 1
        assert "ruling" in cup.give(boards[1], "first", 409)["detail"]
        cup.give_all()
        assert cup.call("next-round", expect=409)["boards"] == [2]
        cup.play_round()
        assert cup.view()["round"] == 1
        assert cup.call("next-round")["round"] == 2

    def test_the_board_goes_with_a_guest_who_is_swapped(self, cup):
        cup.call("swap", players=["Odo", "p0"])
        assert [each["on_wood"] for each in cup.pairings(draft=True)] == [True, False, False]

    def test_a_game_moves_to_a_board_until_its_first_move(self, cup):
        cup.call("publish")
        one, other, _ = cup.pairings()
        self.place(cup, one, True)
        assert "wooden board instead" in cup.organiser.get(f"games/{one['game']}")["summary"]
        cup.give(one, "drawn")
        (game,) = cup.games()
        cup.players[names_in(game)[0]].act(game, "e4")
        self.place(cup, other, True, 409)
