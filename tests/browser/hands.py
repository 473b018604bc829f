"""What a person does on a game page."""

from playwright.sync_api import expect

from tests.support.callers import PASSWORD
from tests.support.server import wait_until

# A job's worker starts cold and at low priority, so on a busy machine it is the last to run.
WORKER_MS = 120_000
AFTER_THE_LAST_TAP = """() => new Promise((resolve) => {
    const at = JSON.parse(sessionStorage.getItem("parlour.tap"))?.at ?? 0;
    const poll = setInterval(() => Date.now() - at > 450 && resolve(clearInterval(poll)), 10);
})"""


def square(page, name):
    return page.locator(f"#board [data-square={name}]")


def piece_on(page, name):
    return square(page, name).locator(".piece")


def await_turn(page):
    expect(page.locator("#headline")).to_have_text("Your turn")


def click_move(page, uci):
    square(page, uci[:2]).click()
    square(page, uci[2:4]).click()


def drag_move(page, uci):
    square(page, uci[:2]).drag_to(square(page, uci[2:4]))


def tap(button):
    """A tap of its own: a quicker one might be the second half of a double tap."""
    # After a link, buttons are drawn before the modules that make them work have loaded.
    button.page.wait_for_load_state()
    button.evaluate(AFTER_THE_LAST_TAP)
    button.click()


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True))


def follow(page, name):
    tap(page.get_by_role("link", name=name, exact=True))
    page.wait_for_load_state()


def quick_taps(page, name, count=2):
    """Stamped 120 ms apart, however slow this machine is. Each waits for the first's effect."""
    button = page.get_by_role("button", name=name, exact=True)
    button.scroll_into_view_if_needed()
    page.wait_for_load_state()
    page.evaluate(AFTER_THE_LAST_TAP)
    box, start = button.bounding_box(), page.evaluate("Date.now()") / 1000
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    mouse = page.context.new_cdp_session(page)
    for number in range(count):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, **spot}
            mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": start + 0.12 * number})
        yield number


def tab_to(page, selector):
    """Reach something with the Tab key alone."""
    for _ in range(60):
        if page.evaluate("(selector) => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def sign_up(page, name, from_login=True):
    if from_login:
        page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password again").fill(PASSWORD)
    press(page, "Create account")


def press_import(page):
    press(page, "Import")
    expect(page.locator("#progress")).to_be_hidden(timeout=WORKER_MS)


def await_held(page, held, count):
    """Wait until a route has held so many requests. Playwright runs it only during a call."""
    wait_until(lambda: page.wait_for_timeout(20) or len(held) >= count)


def skip_pacing(page):
    """Let the card table's pauses pass at once."""
    page.add_init_script(
        "const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms < 1000 ? 0 : ms);"
    )
    page.reload()


def take_card_turn(page, pick, take, name_suit):
    """One action at the card table, made by the given means, and waited for."""
    hand = page.locator("#hand .card")
    held, fitting = hand.count(), page.locator("#hand [data-fits=true]")
    if fitting.count():
        code = fitting.first.get_attribute("data-card")
        card = page.locator(f"#hand [data-card='{code}']")
        pick(card)
        pick(card)
        if code[0] == "8" and held > 1:
            page.evaluate(AFTER_THE_LAST_TAP)
            name_suit()
            page.evaluate(AFTER_THE_LAST_TAP)
        expect(card).to_have_count(0)
    else:
        take()
        expect(hand).not_to_have_count(held)


def centre_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def draw_with_mouse(page, squares):
    """With the right button: an arrow such as "g1f3", or a circle such as "d4"."""
    page.mouse.move(*centre_of(square(page, squares[:2])))
    page.mouse.down(button="right")
    page.mouse.move(*centre_of(square(page, squares[-2:])), steps=3)
    page.mouse.up(button="right")


def swipe(page, start, end):
    """A real finger, which the browser may take for scrolling."""
    finger = page.context.new_cdp_session(page)
    for part in (0, 0.3, 0.6, 1):
        x, y = (one + part * (other - one) for one, other in zip(start, end, strict=True))
        kind = "touchMove" if part else "touchStart"
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def expect_shapes(page, *codes):
    shapes = page.locator("#board [data-shape]")
    expect(shapes).to_have_count(len(codes))
    for code in codes:
        expect(page.locator(f"#board [data-shape={code}]")).to_have_count(1)


def play_on_board(page, moves):
    """On the analysis board, each once the one before is there."""
    for uci in moves.split():
        click_move(page, uci)
        expect(square(page, uci[2:4])).to_have_attribute("data-last", "")
