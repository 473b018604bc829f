import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .conftest import PHONE
from .hands import press

pytestmark = pytest.mark.slow


def test_the_admin_replays_a_game_and_a_pause_and_a_ruling_reach_the_table(own_server, visit):
    ana, ben = own_server.start().enrol("ana", "ben")
    (teacher,) = own_server.enrol("teacher", organiser=True)
    game = play_moves(ana.create("chess", ben, clock={"initial": 600}), [ana, ben], "e4 d5 exd5")
    table, desk = visit(ana, game), visit(teacher, "/admin/")
    press(desk, "Pause every clock")
    expect(table.locator("#paused")).to_be_visible()

    desk.get_by_role("link", name="ana – ben").click()
    expect(desk.locator("#frame .piece")).to_have_count(31)
    desk.wait_for_load_state()
    desk.keyboard.press("ArrowLeft")
    expect(desk.locator("#frame .piece")).to_have_count(32)
    expect(desk.locator("#timeline [aria-current]")).to_contain_text("d5")
    desk.get_by_label("Outcome").select_option("ana wins")
    desk.get_by_label("Reason").fill("The bell rang")
    press(desk, "Make the ruling")
    expect(table.locator("#subline")).to_contain_text("The bell rang")


def test_a_small_tournament_takes_its_players_to_their_games(server, visit):
    ana, ben = server.people(2)
    desk = visit(*server.enrol("arbiter", organiser=True), "/tournaments/new")
    desk.get_by_label("Name", exact=True).fill("Lunch cup")
    desk.get_by_label("Round robin").check()
    desk.get_by_label("Games a pairing").fill("2")
    press(desk, "Create tournament")
    pages = [visit(ana, "/tournaments"), visit(ben, "/tournaments", PHONE)]
    for page in pages:
        page.get_by_role("link", name="Lunch cup").click()
        press(page, "Join")
    expect(desk.get_by_role("group", name="Standings")).to_contain_text(ben.name)
    press(desk, "Start")
    # Wandering off does not lose the summons.
    expect(pages[0].locator("#toast")).to_contain_text("starting")
    pages[0].goto("/history")

    for _ in range(2):
        for page in pages:
            expect(page.get_by_role("button", name="Resign", exact=True)).to_be_visible()
        press(pages[1], "Resign")
        press(pages[1], "Yes, resign")
        for page in pages:
            expect(page.get_by_role("link", name="Standings")).to_be_visible()
    expect(desk.locator("#progress")).to_have_text("Finished.")
    expect(desk.locator(".cross a")).to_have_text(["1", "1", "0", "0"])
