"""Running and playing tournaments, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.club.tournaments.event import Event, guests, names_in
from tests.support.callers import play_moves
from tests.support.server import wait_until

from .clock import Clock
from .hands import WORKER_MS, press, tap
from .screens import PHONES

PHONE = PHONES[0]
PROJECTOR = {"viewport": {"width": 1280, "height": 720}}


@pytest.fixture(scope="module")
def arbiter(server):
    return server.enrol("chief.arbiter", organiser=True)[0]


def wooden(arbiter, size, **terms):
    cup = Event(arbiter, [], guests(size), boards="wooden", **terms)
    cup.call("start")
    return cup


def results(cup):
    return [each["result"] for each in cup.pairings()]


def test_a_result_is_one_tap_and_a_correction_asks_first(arbiter, visit):
    cup = wooden(arbiter, 4)
    page = visit(arbiter, f"/{cup.path}", PHONE)
    press(page, "G00 won")
    expect(page.get_by_role("button", name="G00 won")).to_have_attribute("aria-pressed", "true")
    assert results(cup) == ["first", None]

    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "G02 won")
    tap(page.get_by_role("button", name="Forfeits and more").nth(1))
    press(page, "G01 did not come")
    expect(page.get_by_role("button", name="Pair round 2")).to_be_visible()
    assert results(cup) == ["first", "second-forfeited"]

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "G02 won")
    wait_until(lambda: results(cup)[0] == "second")


def test_an_arbiter_whose_page_is_behind_is_told_and_shown(arbiter, visit, complaints):
    cup = wooden(arbiter, 2)
    page = visit(arbiter, None, PHONE)
    page.route_web_socket(re.compile("/ws/page"), lambda socket: None)
    page.goto(f"/{cup.path}")
    cup.give_all("second")
    press(page, "G00 won")
    expect(page.locator("#toast")).to_contain_text("board 1 0–1")
    expect(page.get_by_role("button", name="G01 won")).to_have_attribute("aria-pressed", "true")
    assert results(cup) == ["second"]
    assert "409" in complaints.pop()


def test_guests_are_pasted_in_late_and_the_box_is_emptied(arbiter, visit):
    cup = wooden(arbiter, 2)
    page = visit(arbiter, f"/{cup.path}", PHONE)
    page.get_by_text("Players, absentees and byes").click()
    page.get_by_label("Guests, who").fill("1. Odo Brack\n\n2. Ida Fenn\n")
    press(page, "Enter these guests")
    expect(page.locator(".standings")).to_contain_text("Ida Fenn")
    expect(page.get_by_label("Guests, who")).to_be_empty()


def test_a_tournament_is_edited_and_deleted(arbiter, visit):
    terms = {"game": "crazy-eights", "options": {"target_score": 75}, "games_per_pairing": 3}
    cup = Event(arbiter, [], clock={"initial": 50}, first_turn=90, rounds=3, **terms)
    before = arbiter.get(cup.path)
    page = visit(arbiter, f"/{cup.path}", PHONE)

    def edit(change):
        tap(page.get_by_role("link", name="Edit"))
        page.wait_for_load_state()
        change()
        press(page, "Save")
        page.wait_for_url(f"**/{cup.path}")
        return arbiter.get(cup.path)

    assert edit(lambda: None) == before
    assert edit(page.get_by_label("Days", exact=True).check)["clock"] == {"days": 3}
    arena = edit(page.get_by_label("Arena").check)
    assert arena["minutes"] == 30
    assert arena["games_per_pairing"] == 1

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Delete")
    expect(page.locator("h1")).to_have_text("Tournaments")
    arbiter.get(cup.path, 404)


def test_the_projector_fits_a_class_and_follows_the_results(arbiter, visit):
    cup = wooden(arbiter, 31)
    page = visit(arbiter, f"/{cup.path}/projector", PROJECTOR)
    cup.give(cup.pairings()[14], "drawn")
    expect(page.locator(".pairs li").nth(14)).to_contain_text("½–½")
    for line in page.locator(".lines li").all():
        expect(line).to_be_in_viewport(ratio=0.99)


def test_the_projector_turns_the_pages_of_a_large_field(arbiter, visit):
    cup = wooden(arbiter, 100)
    page = visit(arbiter, None, PROJECTOR)
    clock = Clock(page)
    page.goto(f"/{cup.path}/projector")
    last = page.locator(".pairs li").last
    expect(last).not_to_be_in_viewport()
    clock.run_for(8000)
    expect(last).to_be_in_viewport()


def test_a_summons_waits_for_the_end_of_a_timed_game(arbiter, server, visit):
    ana, ben, cai = server.people(3)
    casual = ana.create("chess", cai, clock={"initial": 600})
    play_moves(casual, [ana, cai], "e4 e5")
    page = visit(ana, casual, PHONE)
    cup = Event(arbiter, [ana, ben])
    cup.call("start")
    game = {"id": cup.pairings()[0]["game"]}
    expect(page.locator("#toast")).to_contain_text("Finish this one first")
    expect(visit(ben, game, PHONE).locator("#countdown")).to_contain_text("in another game")
    # The toast outlasts the summons's wait.
    expect(page.locator("#toast")).to_be_empty()
    assert page.url.endswith(casual["id"])
    cai.do(casual, "resign")
    page.wait_for_url(f"**/games/{game['id']}")
    cup.call("finish")


def test_an_arena_counts_down_and_a_pupil_pauses_from_the_board(arbiter, server, visit):
    ana, ben = server.people(2)
    cup = Event(arbiter, [ben], format="arena", minutes=20, open=True, game="crazy-eights")
    cup.call("start")
    page = visit(ana, f"/{cup.path}", PHONE)
    expect(page.locator("#time-left")).to_have_text(re.compile(r"(1\d|20):\d\d"))
    press(page, "Join")
    page.wait_for_url("**/games/*", timeout=WORKER_MS)
    expect(page.locator("#time-left")).to_have_text(re.compile(r"1\d:\d\d"))
    press(page, "Pause after this game")
    tap(page.get_by_role("link", name="Standings"))
    press(page, "Play on")
    page.wait_for_url("**/games/*")
    (game,) = ana.get("games", tournament=cup.id, status="playing")["results"]
    assert set(names_in(game)) == {ana.name, ben.name}
    cup.call("finish")
