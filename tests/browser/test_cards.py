import json

from playwright.sync_api import expect

from tests.support.server import wait_until

from .conftest import PHONE
from .hands import await_turn, press, skip_pacing, tab_to, take_card_turn, tap
from .line import line_to

STACK = """
from cardgame.engine import Card, Deck
game = Game.objects.get(pk={id!r})
deal, chosen = game.engine.deal, [[Card.parse(c) for c in cards.split()] for cards in {piles!r}]
deal.players[0].hand, deal.players[1].hand, deal.discards = chosen
deal.suit = deal.top.suit
deal.draw_pile = Deck(card for card in Deck() if card not in sum(chosen, []))
game.snapshot = game.engine.snapshot()
game.save()
"""


# A known deal keeps a whole game short.
RESEED = """
from hashlib import sha256
game = Game.objects.get(pk={id!r})
game.seed = {seed!r} * 64
game.commitment = sha256(game.seed.encode()).hexdigest()
game.start(len(game.seating))
game.save()
"""


def by_mouse(page):
    corner = {"x": 12, "y": 20}
    take_card_turn(
        page,
        pick=lambda card: card.click(position=corner),
        take=lambda: page.locator("#take").click(),
        name_suit=lambda: page.get_by_role("button", name="Hearts", exact=False).last.click(),
    )


def by_touch(page):
    take_card_turn(
        page,
        pick=lambda card: card.tap(position={"x": 12, "y": 20}),
        take=lambda: page.locator("#draw-pile").tap(),
        name_suit=lambda: page.get_by_role("button", name="Clubs").last.tap(),
    )


def by_keyboard(page):
    def pick(card):
        tab_to(page, "#hand .card")
        while not card.evaluate("(card) => card === document.activeElement"):
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")

    def take():
        tab_to(page, "#take")
        page.keyboard.press("Enter")

    def name_suit():
        expect(page.locator("#suit-chooser")).to_be_visible()
        page.keyboard.press("Enter")

    take_card_turn(page, pick, take, name_suit)


def play_out(person, game, seats):
    """Play to the end; `seats` gives the page and the means of each person's seat."""
    for page, _ in seats.values():
        skip_pacing(page)

    def persons_turn():
        view = person.view(game)
        return view if view["result"] or view["turn"] in seats else None

    while not (view := wait_until(persons_turn))["result"]:
        page, means = seats[view["turn"]]
        if view["move_count"]:
            expect(
                page.locator(f"#account [data-position='{view['move_count']}']")
            ).to_be_attached()
        await_turn(page)
        means(page)
    for seat, (page, _) in seats.items():
        won = seat in view["result"]["winners"]
        expect(page.locator("#headline")).to_contain_text("You won!" if won else " won")
    return view


def test_two_people_play_to_the_end_by_mouse_and_by_touch(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    server.shell(RESEED.format(id=game["id"], seed="6"))
    laptop = visit(ana, game, reduced_motion="reduce")
    phone = visit(ben, game, PHONE, reduced_motion="reduce")
    view = play_out(ana, game, {0: (laptop, by_mouse), 1: (phone, by_touch)})
    shown = laptop.locator("#opponents [data-card]")
    expect(shown).to_have_count(len(view["state"]["hands"][1]))
    laptop.keyboard.press("Home")
    expect(shown).to_have_count(5)
    laptop.get_by_role("link", name="Check that the deal was fair").click()
    expect(laptop.get_by_text("matches the commitment")).to_be_visible()


def test_a_table_of_four_by_keyboard_alone_with_a_spectator(server, visit):
    ana, cai = server.people(2)
    options = {"specials": True, "target_score": 1}
    game = ana.create("crazy-eights", *["computer:1"] * 3, options=options)
    server.shell(RESEED.format(id=game["id"], seed="9"))
    page, watching = visit(ana, game), visit(cai, game)
    expect(page.get_by_text("A queen skips")).to_be_visible()
    expect(watching.locator(".opponent")).to_have_count(4)
    expect(watching.locator("[data-card]")).to_have_count(1)
    view = play_out(ana, game, {0: (page, by_keyboard)})
    assert "race to 1" in view["summary"]
    totals = page.locator("#scores td")
    expect(totals).to_have_text([json.dumps(score) for score in view["state"]["scores"]])


def test_wrong_cards_the_suit_chooser_and_a_last_eight(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    server.shell(STACK.format(id=game["id"], piles=["8C 5D 8S", "2D 3D 4D", "9H"]))
    page = visit(ana, game)
    tap(page.get_by_role("button", name="five of diamonds"))
    expect(page.locator("#table-talk")).to_contain_text("does not fit. Play hearts, any nine")

    for choice in ("Cancel", "Diamonds 1 held"):
        expect(page.locator("#hand .card")).to_have_count(3)
        tap(page.get_by_role("button", name="eight of clubs"))
        press(page, "Play Card")
        press(page, choice)
    expect(page.locator("#follow")).to_have_text("Named suitDiamonds")

    for reply, card in (("2D", "five of diamonds"), ("3D", "eight of spades")):
        expect(page.locator("#headline")).to_contain_text(ben.name)
        ben.act(game, reply)
        await_turn(page)
        tap(page.get_by_role("button", name=card))
        press(page, "Play Card")
    expect(page.locator("#headline")).to_have_text("You won!")
    expect(page.locator("#account")).to_contain_text(f"{ben.name} played the three of diamonds")


def test_thirty_cards_stay_readable_on_a_phone_and_can_be_sorted(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    for _ in range(25):
        ana.act(game, "draw")
    page = visit(ana, game, {**PHONE, "viewport": {"width": 360, "height": 900}})
    page.get_by_label("Sort").check()
    uncovered = page.locator("#hand .corner:not(.turned)").evaluate_all(
        """(corners) => corners.filter((corner) => {
            const { right, bottom } = corner.getBoundingClientRect();
            return corner.parentElement.contains(document.elementFromPoint(right - 2, bottom - 2));
        }).map((corner) => corner.parentElement.dataset.card)"""
    )
    assert len(uncovered) == 30
    suits = [code[1] for code in uncovered if code[0] != "8"]
    assert suits == sorted(suits, key="SHCD".index)


def test_take_card_stays_under_the_finger_and_on_screen_at_a_table_of_six(server, visit):
    (ana,) = server.people(1)
    game = ana.create("crazy-eights", *["computer:1"] * 5, clock={"initial": 600})
    page = visit(ana, game, {**PHONE, "viewport": {"width": 390, "height": 664}})
    await_turn(page)
    place = page.locator("#take").bounding_box()
    expect(page.locator("#own-seat .clock")).to_be_in_viewport()
    for held in range(6, 14):
        page.touchscreen.tap(place["x"] + 20, place["y"] + 20)
        expect(page.locator("#hand .card")).to_have_count(held)


def test_a_tap_waits_for_the_last_card_to_show_but_not_for_its_answer(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    line = line_to(visit, ana, game)
    page, line.holds_sent = line.page, True
    page.route("**/actions", lambda route: None)
    page.locator("#take").dblclick()
    line.await_held(1)
    # The same draw arrives by another way, so the page gets a push but no answer.
    ana.act(game, "draw", version=game["version"])
    expect(page.locator("#hand .card")).to_have_count(6)

    press(page, "Take Card")
    first, second = line.await_held(2)
    line.server.send(second)
    line.server.send(first)
    expect(page.locator("#hand .card")).to_have_count(7)
    assert len(ana.moves(game)) == 2


def test_the_computer_waits_for_the_play_button(server, visit):
    page = visit(*server.people(1), "/new/crazy-eights")
    page.get_by_label("Player 2").select_option("computer:1")
    page.get_by_label("I begin").check()
    page.get_by_label("The computer waits until I press Play").check()
    press(page, "Create game")
    await_turn(page)
    press(page, "Hint")
    expect(page.locator("#table-talk")).to_contain_text("Hint: ")
    while page.locator("#step").is_hidden():
        by_mouse(page)
    expect(page.locator("#account")).not_to_contain_text("Gizmo")
    tap(page.locator("#step"))
    await_turn(page)
    expect(page.locator("#account")).to_contain_text("Gizmo played")
