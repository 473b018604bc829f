import pytest
from playwright.sync_api import expect

from .conftest import PHONE
from .hands import press_import, tap

GAMES = """
[Event "Heron Open"] [White "Zoë Müllner"] [Black "René"] 1. e4 e5 2. Z0 1-0
[Event "Heron Cup"] [White "Quill"] [Black "Brack"] 1. d4 0-1
[Event "Club night"] [White "Fenn"] [Black "Dane"] 1. c4 *
[Event "Club night"] 1. e5 *
"""


@pytest.fixture
def page(server, visit):
    page = visit(server.people(1)[0], "/chess/import", PHONE)
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def paste(page):
    page.locator("#import textarea").fill(GAMES)
    press_import(page)
    expect(page.locator("#tally")).to_contain_text("3 games imported.")


def test_a_report_outlasts_back_and_a_reload(page):
    paste(page)
    expect(page.locator("#tally")).to_be_in_viewport()
    page.get_by_role("link", name="Quill – Brack").click()
    page.wait_for_url("**/games/*")
    page.go_back()
    expect(page.locator("#faults")).to_contain_text("Game 4, line 5")
    page.reload()
    expect(page.locator("#warnings")).to_contain_text("Game 1, line 2")
    expect(page.locator("#games a")).to_have_count(3)


def test_a_wrong_guess_is_undone_and_the_encoding_named(page):
    file = {"name": "a.pgn", "mimeType": "text/plain", "buffer": GAMES.encode("mac-roman")}
    page.locator("[name=file]").set_input_files(file)
    press_import(page)
    expect(page.locator("#guess")).to_be_visible()
    tap(page.get_by_role("button", name="Undo this import"))
    expect(page.locator("#tally")).to_contain_text("3 have been deleted since.")
    page.locator("[name=encoding]").select_option("mac-roman")
    press_import(page)
    expect(page.locator("#games")).to_contain_text("Zoë Müllner – René")
    expect(page.locator("#guess")).to_have_count(0)


def test_imports_are_searched_and_deleted(page):
    paste(page)
    page.get_by_role("link", name="All your imported games").click()
    page.get_by_role("searchbox").fill("heron")
    tap(page.get_by_role("button", name="Search"))
    tap(page.get_by_role("button", name="Delete all 2"))
    expect(page.get_by_text("None of your imported games")).to_be_visible()
    page.go_back()
    expect(page.locator(".row-link")).to_have_text(["Fenn – Dane"])
    tap(page.get_by_role("button", name="Delete"))
    expect(page.get_by_text("No imported games here.")).to_be_visible()


def test_delete_all_spares_what_the_page_did_not_count(page):
    paste(page)
    page.get_by_role("link", name="All your imported games").click()
    delete_all = page.get_by_role("button", name="Delete all 3")
    expect(delete_all).to_be_visible()
    other_tab = page.context.new_page()
    other_tab.goto("/chess/import")
    other_tab.locator("#import textarea").fill('[White "Late"] [Black "Comer"] 1. b3 *')
    press_import(other_tab)
    expect(other_tab.locator("#tally")).to_contain_text("1 game imported.")
    tap(delete_all)
    expect(page.locator(".row-link")).to_have_text(["Late – Comer"])
