"""A second tap, a lost answer, a reload and Back, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import PASSWORD, play_moves

from .conftest import PHONE
from .hands import await_held, await_turn, click_move, press, quick_taps, sign_up, tap


def posts_of(page):
    posts = []
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


def games_of(person):
    return person.get("games", player=person.name)["results"]


def test_two_taps_take_back_one_move(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, ana.create("chess", "computer:1"), PHONE)
    moves = page.locator("#move-list button")
    for number, move in enumerate(["g1f3", "b1c3"], 1):
        await_turn(page)
        click_move(page, move)
        expect(moves).to_have_count(2 * number)
    posts = posts_of(page)
    for _ in quick_taps(page, "Take back"):
        expect(moves).to_have_count(2)
    press(page, "Hint")
    expect(page.locator("#subline")).to_contain_text("Hint: move")
    assert [url.rsplit("/", 1)[1] for url in posts] == ["offers", "hint"]


def test_the_second_tap_misses_the_button_that_takes_the_first_ones_place(own_server, visit):
    page = visit(*own_server.start().enrol("teacher", organiser=True), "/admin/")
    posts = posts_of(page)
    page.add_init_script("addEventListener('click', (tap) => { window.tap = tap; }, true)")
    for _ in quick_taps(page, "Pause every clock"):
        expect(page.get_by_role("button", name="Resume the clocks")).to_be_visible()
        page.wait_for_load_state()
    assert "Resume the clocks" in page.evaluate("tap.target.textContent")
    assert page.evaluate("tap.defaultPrevented")
    assert len(posts) == 1


def test_quick_taps_all_step_through_a_game(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Nf3 Nc6"), PHONE)
    for number in quick_taps(page, "One move back", 3):
        expect(page.locator("#move-list [aria-current]")).to_have_text(["Nf3", "e5", "e4"][number])


def test_quick_taps_all_draw_cards(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    page = visit([ana, ben][ana.view(game)["turn"]], game, PHONE)
    hand = page.locator("#hand .card")
    await_turn(page)
    held = hand.count()
    for number in quick_taps(page, "Take Card", 3):
        expect(hand).to_have_count(held + number + 1)


def test_taps_while_the_server_is_slow_make_one_game(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    ben.do(game, "resign")
    page, held = visit(ana, game, PHONE), []
    page.route("**/api/v1/games", lambda route: held.append(route))
    press(page, "Play on from here")
    press(page, "Play")
    await_held(page, held, 1)
    press(page, "Play")
    for route in held:
        route.continue_()
    await_turn(page)
    assert len(games_of(ana)) == 2


@pytest.mark.parametrize("reloads", [False, True])
def test_asking_again_after_a_lost_answer_makes_one_game(server, visit, complaints, reloads):
    (ana,) = server.people(1)
    page = visit(ana, "/new/chess")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/v1/games", lose_the_answer, times=1)
    press(page, "Create game")
    expect(page.locator("[data-problem]")).to_contain_text("cannot be reached")
    complaints.clear()
    if reloads:
        page.reload()
    press(page, "Create game")
    page.wait_for_url("**/games/*")
    assert len(games_of(ana)) == 1


def test_a_sign_up_whose_answer_was_lost_logs_in_on_reload(server, visit, complaints):
    page = visit(None, "/login")

    def lose_the_answer(route):
        cookies = page.context.cookies()
        route.fetch(max_redirects=0)
        page.context.clear_cookies()
        page.context.add_cookies(cookies)
        route.fulfill(status=200, body="lost", content_type="text/plain")

    page.route("**/signup*", lambda r: (lose_the_answer if r.request.post_data else unrouted)(r))
    sign_up(page, "lostandfound")
    expect(page.locator("body")).to_have_text("lost")
    page.unroute_all()
    page.reload()
    expect(page.locator("#account-menu > summary")).to_have_text("lostandfound")


def unrouted(route):
    route.continue_()


def test_a_new_token_survives_a_reload(server, visit):
    page = visit(*server.people(1), "/bots")
    page.get_by_label("New bot’s name").fill("reloaded")
    press(page, "Create bot")
    token = page.locator("#token").inner_text()
    page.reload()
    expect(page.locator("#token")).to_have_text(token)
    expect(page.get_by_role("button", name="Revoke")).to_have_count(2)


def test_a_new_tokens_page_does_not_bring_a_revoked_one_back(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, "/bots")
    press(page, "New token")
    revoke = page.get_by_role("button", name="Revoke")
    expect(revoke).to_have_count(2)
    other_tab = page.context.new_page()
    other_tab.goto("/bots")
    tap(other_tab.get_by_role("button", name="Revoke").first)
    expect(other_tab.get_by_text("The token is revoked.")).to_be_visible()
    page.reload()
    expect(revoke).to_have_count(1)


def test_changing_the_password_twice_over_keeps_the_login(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, "/password")
    for field, text in zip(
        page.locator("[type=password]").all(), [PASSWORD, "n3w-secret", "n3w-secret"], strict=True
    ):
        field.fill(text)
    # Past the page's own guard, as a second tap on a slow line would be.
    page.evaluate("""() => {
        const form = document.querySelector("main form");
        form.submit();
        setTimeout(() => form.submit(), 30);
    }""")
    expect(page.locator(".notice")).to_have_text("Your password is changed.")
    expect(page.locator("#account-menu > summary")).to_have_text(ana.name)
