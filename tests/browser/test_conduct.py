"""Aborting, leaving, declining, and what the host does next."""

import pytest
from playwright.sync_api import expect

from .hands import await_turn, press


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def invite(host, *guests, game="crazy-eights", **terms):
    seats = [player and player.name for player in (host, *guests)]
    return host.post("games", 201, game=game, seats=seats, **terms)


@pytest.fixture
def trio(server):
    return server.people(3)


@pytest.fixture
def declined(trio):
    """Ana's table, which Cai has joined and Ben has declined."""
    ana, ben, cai = trio
    game = invite(ana, ben, cai)
    cai.do(game, "join")
    return ben.do(game, "decline", reason="Lunch")


def test_one_tap_aborts_a_table_of_two(server, visit):
    ana, ben = server.people(2)
    page = visit(ben, ana.create("chess", ben))
    press(page, "Abort")
    expect(page.locator("#headline")).to_have_text("No game")


def test_a_larger_table_asks_before_aborting_and_says_who_did(trio, visit):
    ana, ben, cai = trio
    game = ana.create("crazy-eights", ben, cai)
    host, guest = visit(ana, game), visit(ben, game)
    press(guest, "Abort")
    expect(guest.get_by_role("dialog")).to_contain_text("ends the game for everyone")
    press(guest, "Keep playing")
    assert ana.view(game)["status"] == "playing"
    press(guest, "Abort")
    press(guest, "End it for everyone")
    expect(host.locator("#subline")).to_contain_text(f"{ben.name} called off the game")


def test_someone_who_just_leaves_lets_the_others_play_on(trio, visit):
    ana, ben, cai = trio
    game = ana.create("crazy-eights", ben, cai)
    page = visit(ben, game)
    press(page, "Abort")
    expect(page.get_by_role("dialog")).to_contain_text("the others play on")
    press(page, "Just leave")
    expect(page.locator("#subline")).to_have_text(f"The others play on: {ana.name} to play.")
    assert ana.view(game)["departed"] == [1]


def test_a_rated_hand_warns_of_a_loss(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, ana.create("crazy-eights", ben, rated=True, clock={"initial": 600}))
    expect(page.locator("#countdown")).to_contain_text("The player to move loses unless")


def test_a_rated_game_offers_no_takeback(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, rated=True)
    ana.act(game, "e4")
    ben.act(game, "e5")
    page = visit(ana, game)
    expect(button(page, "Offer draw")).to_be_visible()
    expect(button(page, "Take back")).to_be_hidden()


def test_a_guests_seat_opens_again_when_they_leave(trio, visit):
    ana, ben, cai = trio
    game = invite(ana, None, cai, listed=False)
    page = visit(ben, game)
    press(page, "Join")
    press(page, "Leave the table")
    expect(page.locator("#headline")).to_have_text("There is a seat for you")


def test_an_invitee_who_leaves_is_invited_again(trio, visit):
    ana, ben, cai = trio
    page = visit(ben, invite(ana, ben, cai))
    press(page, "Join")
    press(page, "Leave the table")
    expect(page.locator("#headline")).to_have_text("You are invited")


def test_everyone_reads_who_declined_and_why_as_plain_text(trio, visit):
    ana, ben, cai = trio
    game = invite(ana, ben, cai)
    host, decliner, guest = (visit(person, game) for person in trio)
    decliner.get_by_text("Decline with a reason").click()
    decliner.get_by_label("Your reason").fill("<i>Lunch</i>")
    press(decliner, "Send and decline")
    for page in (host, guest):
        expect(page.locator("#declines p")).to_have_text(f"{ben.name} declined. <i>Lunch</i>")
    expect(host.locator("#headline")).to_have_text(f"Waiting for {cai.name}")
    expect(guest.locator("#declines button")).to_have_count(0)


def test_a_decline_is_one_tap_and_can_be_undone_by_joining(trio, visit):
    ana, ben, cai = trio
    page = visit(ben, invite(ana, ben, cai))
    press(page, "Decline")
    expect(page.locator("#declines")).to_have_text("You declined.")
    press(page, "Join")
    expect(page.locator("#headline")).to_have_text(f"Waiting for {cai.name}")
    expect(page.locator("#declines")).to_be_hidden()


def test_the_host_seats_a_computer_in_one_tap(trio, declined, visit):
    page = visit(trio[0], declined)
    press(page, "Seat a computer")
    await_turn(page)
    expect(page.locator("#opponents")).to_contain_text("Gizmo")


def test_the_host_opens_the_seat_in_one_tap(trio, declined, visit):
    page = visit(trio[0], declined)
    press(page, "Open the seat to anyone")
    expect(page.get_by_label("Link to this game")).to_be_visible()
    expect(page.locator("#opponents")).to_contain_text("Open seat")


def test_the_host_invites_someone_else_after_a_wrong_name(
    server, trio, declined, visit, complaints
):
    (dev,) = server.people(1)
    page = visit(trio[0], declined)
    page.get_by_label("Someone else’s name").fill("nobody")
    press(page, "Invite")
    expect(page.locator("#toast")).to_have_text("Nobody here is called nobody.")
    assert "400" in complaints.pop()
    page.get_by_label("Someone else’s name").fill(dev.name)
    press(page, "Invite")
    expect(page.locator("#headline")).to_have_text(f"Waiting for {dev.name}")


def test_every_page_follows_when_the_table_goes_on_a_seat_short(trio, declined, visit):
    host, decliner, guest = (visit(person, declined) for person in trio)
    press(host, "Go on without them")
    await_turn(host)
    expect(host.locator(".opponent")).to_have_count(1)
    expect(guest.locator("#hand .card")).to_have_count(5)
    expect(guest.locator("#own-seat")).to_contain_text(trio[2].name)
    expect(decliner.locator("#subline")).to_have_text("You are watching.")


def test_a_rated_table_offers_no_computer(trio, visit):
    ana, ben, cai = trio
    game = invite(ana, ben, cai, rated=True)
    ben.do(game, "decline")
    page = visit(ana, game)
    expect(button(page, "Open the seat to anyone")).to_be_visible()
    expect(button(page, "Seat a computer")).to_have_count(0)


def test_the_host_sets_a_declined_table_again_in_one_tap(server, visit):
    ana, ben = server.people(2)
    game = invite(ana, ben, game="chess")
    host, guest = visit(ana, game), visit(ben, game)
    press(guest, "Decline")
    expect(guest.locator("#headline")).to_have_text("No game")
    expect(button(guest, "Set the table again")).to_be_hidden()
    press(host, "Set the table again")
    expect(host.locator("#headline")).to_have_text(f"Waiting for {ben.name}")
    expect(guest.locator("#offers")).to_contain_text("The table is set again")
    press(guest, "Accept")
    expect(guest.locator("#subline")).to_have_text("You play Black.")
    await_turn(host)


def test_someone_who_left_is_not_led_to_a_rematch_without_them(trio, visit):
    ana, ben, cai = trio
    game = ana.create("crazy-eights", ben, cai)
    ana.act(game, "draw")
    ben.do(game, "resign")
    cai.do(game, "resign")
    page = visit(ben, game)
    expect(button(page, "Rematch")).to_be_visible()
    ana.do(game, "rematch")
    expect(button(page, "Rematch")).to_be_hidden()
    expect(button(page, "Go to the rematch")).to_be_hidden()
