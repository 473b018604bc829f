"""The scripts speak from the catalogue, and work the same whatever it says."""

import json

from playwright.sync_api import expect

from tests.support.callers import play_moves

from .hands import press


def visit_in_german(visit, person, game, messages):
    page = visit(person, None)
    more = f"Object.assign(django.catalog, {json.dumps(messages)});"
    page.route("**/words/en.js", lambda route: route.fulfill(**with_more(route.fetch(), more)))
    page.goto(f"/games/{game['id']}")
    return page


def with_more(response, script):
    return {"response": response, "body": response.text() + script}


def test_a_translation_may_move_its_parameter_and_rename_a_button(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    ben.do(game, "offers", type="draw")
    messages = {"%(name)s offers a draw.": "Remisangebot von %(name)s.", "Accept": "Annehmen"}
    page = visit_in_german(visit, ana, game, messages)
    expect(page.locator(".offer p")).to_have_text(f"Remisangebot von {ben.name}.")
    expect(page.locator(".offer .primary")).to_have_text("Annehmen")
    press(page, "Annehmen")
    expect(page.locator("#headline")).to_have_text("Draw")


def test_a_count_chooses_its_plural(server, visit):
    ana, ben = server.people(2)
    messages = {"%(count)s card": ["%(count)s Karte", "%(count)s Karten"]}
    page = visit_in_german(visit, ana, ana.create("crazy-eights", ben), messages)
    expect(page.locator(".holding")).to_have_text("5 Karten")
    expect(page.locator("#discard-pile")).to_contain_text("1 Karte")


def test_an_english_list_has_no_comma_before_its_and(server, visit):
    ana, ben, cai, dev = people = server.people(4)
    game = ana.post("games", 201, game="crazy-eights", seats=[each.name for each in people])
    headline = visit(ana, game).locator("#headline")
    expect(headline).to_have_text(f"Waiting for {ben.name}, {cai.name} and {dev.name}")


def test_a_live_page_keeps_what_each_menu_has_chosen(server, visit):
    ana, ben, cai = server.people(3)
    (organiser,) = server.enrol("keeper", organiser=True)
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "clock": {"days": 1}}
    cup = organiser.post("tournaments", 201, players=[ana.name], **terms)["id"]
    page = visit(organiser, f"/tournaments/{cup}")
    page.locator("#players summary").click()
    page.get_by_label("Player to enter").select_option(ben.name)
    page.get_by_label("Player to withdraw").select_option(ana.name)
    organiser.post(f"tournaments/{cup}/join", players=[cai.name])
    expect(page.get_by_label("Player to withdraw")).to_contain_text(cai.name)
    expect(page.get_by_label("Player to enter")).to_have_value(ben.name)
    expect(page.get_by_label("Player to withdraw")).to_have_value(ana.name)
