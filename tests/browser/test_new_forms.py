"""The forms for a new game and a new tournament send what they show."""

import re

import pytest
from playwright.sync_api import expect

from .conftest import PHONE
from .hands import press

pytestmark = pytest.mark.slow

FEN = "4k3/8/8/8/8/8/3R4/4K3 w - - 0 1"


@pytest.fixture(scope="module")
def teacher(server):
    return server.enrol("form.teacher", organiser=True)[0]


def create(page, what):
    """What the form sent, once it has led to the new page."""
    with page.expect_request(f"**/api/v1/{what}s") as request:
        press(page, f"Create {what}")
    page.wait_for_url(re.compile(rf"/{what}s/(?!new)\w+$"))
    return request.value.post_data_json


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def test_after_back_a_position_is_in_sight_and_shutting_it_gives_the_usual_start(server, visit):
    page = visit(*server.people(1), "/new/chess")
    page.get_by_label("Opponent").select_option("computer:1")
    unfold(page, "Start from a position")
    expect(page.locator("#position")).to_have_accessible_description(
        re.compile("upper case is Black")
    )
    page.locator("#position").fill(FEN)
    assert create(page, "game")["options"]["position"] == FEN
    page.go_back()
    expect(page.locator("#position")).to_be_visible()
    expect(page.locator("#position")).to_have_value(FEN)
    expect(page.locator("#preview .piece")).to_have_count(3)
    unfold(page, "Start from a position")
    assert "position" not in create(page, "game")["options"]
    expect(page.locator("#board .piece")).to_have_count(32)


def test_after_a_reload_the_form_starts_afresh(server, visit):
    page = visit(*server.people(1), "/new/chess")
    unfold(page, "Start from a position")
    page.locator("#position").fill(FEN)
    page.get_by_label("Days", exact=True).check()
    page.reload()
    expect(page.locator("#position")).to_be_hidden()
    expect(page.get_by_label("No clock")).to_be_checked()
    page.get_by_label("Opponent").select_option("computer:1")
    sent = create(page, "game")
    assert "position" not in sent["options"]
    assert "clock" not in sent


def test_after_back_every_choice_for_a_table_is_shown_and_sent_again(teacher, server, visit):
    ana, ben = server.people(2)
    page = visit(teacher, "/new/crazy-eights", PHONE)
    page.get_by_label("I seat others").check()
    for number, name in enumerate([ana.name, "computer:1", ben.name], 1):
        page.locator(f"#seat-{number}").select_option(name)
    page.get_by_label("Days", exact=True).check()
    page.get_by_label("Days for each turn").fill("7")
    page.get_by_label("Cards dealt").select_option("7")
    first = create(page, "game")
    page.go_back()
    expect(page.locator("#seat-1")).to_be_visible()
    expect(page.locator("#seat-3")).to_be_visible()
    expect(page.get_by_label("Days for each turn")).to_be_visible()
    expect(page.locator("#rated")).to_be_hidden()
    assert first["seats"] == [ana.name, "computer:1", ben.name]
    assert create(page, "game") == first


def test_an_organiser_seats_two_others(teacher, server, visit):
    ana, ben = server.people(2)
    page = visit(teacher, "/new/chess", PHONE)
    page.get_by_label("I seat others").check()
    page.get_by_role("combobox", name="Player 1").select_option(ana.name)
    page.get_by_role("combobox", name="Player 2").select_option(ben.name)
    page.get_by_role("radio", name="Player 1 is Black").check()
    create(page, "game")
    game = {"id": page.url.rpartition("/")[2]}
    ana.do(game, "join")
    view = ben.do(game, "join")
    assert [seat["name"] for seat in view["seats"]] == [ben.name, ana.name]
    assert view["status"] == "playing"


def test_an_organiser_takes_a_seat_unless_they_say_otherwise(teacher, visit):
    page = visit(teacher, "/new/chess")
    page.get_by_role("combobox", name="Opponent").select_option("computer:1")
    page.get_by_role("radio", name="I play White").check()
    assert create(page, "game")["seats"] == [teacher.name, "computer:1"]


def test_a_pupil_is_not_offered_to_seat_others(server, visit):
    page = visit(*server.people(1), "/new/chess")
    expect(page.get_by_label("Opponent")).to_be_visible()
    expect(page.get_by_label("I seat others")).to_have_count(0)


def test_after_back_a_tournaments_changed_sections_are_open(teacher, server, visit):
    (ana,) = server.people(1)
    page = visit(teacher, "/tournaments/new")
    page.get_by_label("Name", exact=True).fill("Back cup")
    page.get_by_label("Crazy Eights").check()
    unfold(page, "House rules")
    page.get_by_label("Cards dealt").select_option("7")
    unfold(page, "Enter players now")
    page.get_by_label(ana.name, exact=True).check()
    page.locator("[value='computer:2']:enabled").check()
    first = create(page, "tournament")
    page.go_back()
    expect(page.get_by_label("Cards dealt")).to_be_visible()
    expect(page.get_by_label(ana.name, exact=True)).to_be_visible()
    expect(page.get_by_label("One bot for each owner")).to_be_hidden()
    assert first["players"] == [ana.name, "computer:2"]
    assert create(page, "tournament") == first


def test_a_shut_section_says_that_it_is_changed_and_opens_on_a_fault(teacher, visit):
    page = visit(teacher, "/tournaments/new")
    page.get_by_label("Name", exact=True).fill("Shut cup")
    field = page.get_by_label("Games at once for each entrant")
    unfold(page, "For a bot contest")
    field.fill("0")
    unfold(page, "For a bot contest")
    expect(page.locator("#new-tournament summary")).to_have_text(
        ["House rules", "For a bot contest Changed", "Enter players now"], use_inner_text=True
    )
    press(page, "Create tournament")
    expect(field).to_be_focused()
