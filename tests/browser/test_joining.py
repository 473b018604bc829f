"""Getting in with little or no typing."""

import pytest
from playwright.sync_api import expect

from .conftest import PHONE
from .hands import await_turn, click_move, press, sign_up, tap


@pytest.fixture
def slip(server):
    """A pupil, and the address in their slip's QR code."""
    (pupil,) = server.people(1)
    code = server.shell(
        "from club.accounts import slip_codes\n"
        f"print(slip_codes.issue(User.objects.named({pupil.name!r})))"
    )
    return pupil, f"/slip/#{code.strip()}"


@pytest.mark.quick
def test_a_slip_logs_in_with_no_tap_and_leaves_no_trace(server, visit, slip):
    pupil, link = slip
    page, asked = visit(None, "/help", PHONE), []
    page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    page.goto(link)
    expect(page.get_by_text(f"Hello, {pupil.name}!")).to_be_visible()
    history = page.context.new_cdp_session(page).send("Page.getNavigationHistory")["entries"]
    assert link[7:] not in " ".join([*asked, *(entry["url"] for entry in history), server.output])


def test_on_a_shared_tablet_a_slip_asks_before_it_logs_someone_out(server, visit, slip):
    (before,), (pupil, link) = server.people(1), slip
    page = visit(before, link, PHONE)
    expect(page.get_by_text(f"{before.name} is logged in")).to_be_visible()
    press(page, "Log in with this slip")
    expect(page.get_by_text(f"Hello, {pupil.name}!")).to_be_visible()


def test_a_guest_comes_by_the_link_plays_twice_and_keeps_the_account(server, visit):
    server.shell("Club.objects.update(allows_guests=True)")
    (ana,) = server.people(1)
    host = visit(ana)
    tap(host.get_by_role("button", name="Invite a friend").first)
    guest = visit(None, host.get_by_label("Link to this game").input_value(), PHONE)
    expect(guest.get_by_role("heading")).to_have_text(f"{ana.name} invites you to play Chess")
    guest.get_by_label("Your name").fill("Grandma Jo")
    press(guest, "Play as a guest")
    expect(host.locator("#far")).to_contain_text("Grandma Joguest")

    (game,) = ana.get("games", player=ana.name)["results"]
    white = (host, guest)[game["you"]]
    await_turn(white)
    click_move(white, "e2e4")
    expect(guest.locator("#move-list")).to_contain_text("e4")
    ana.do(game, "resign")
    expect(guest.locator("#headline")).to_have_text("You won!")
    press(host, "Rematch")
    press(guest, "Accept")
    expect(guest.locator("[data-do=abort]")).to_be_visible()

    guest.locator("#account-menu > summary").tap()
    tap(guest.locator("#account-menu").get_by_role("link", name="Keep this account"))
    sign_up(guest, "Grandma Jo", from_login=False)
    expect(guest.get_by_text("Hello, Grandma Jo!")).to_be_visible()
    expect(guest.locator(".boards")).to_contain_text(ana.name)


def test_chromium_finds_the_club_fit_for_a_home_screen(visit):
    tools = (page := visit(None, "/login", PHONE)).context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
