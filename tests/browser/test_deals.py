"""The end of a deal, the score sheet, and what a card table says of its seats."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from tests.support.server import wait_until

from .clock import Clock
from .hands import await_turn, press, quick_taps, tap
from .screens import PHONES, TABLET, on_each_phone, out_of_sight, out_of_view

RACE = {"target_score": 500}

# A fixed seed, so that the next deal is always the same.
STACK = """
from cardgame.engine import Card, Deck
game = Game.objects.get(pk={id!r})
deal, chosen = game.engine.deal, [[Card.parse(c) for c in cards.split()] for cards in {piles!r}]
for player, hand in zip(deal.players, chosen):
    player.hand = hand
deal.discards, game.seed = chosen[-1], "0" * 64
deal.suit = deal.top.suit
deal.draw_pile = Deck(card for card in Deck() if card not in sum(chosen, []))
game.snapshot = game.engine.snapshot()
game.save()
"""

LINES = """(elements) => elements.map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
})"""


def stack(server, game, *hands, top):
    server.shell(STACK.format(id=game["id"], piles=[*hands, top]))


def play_card(page, name):
    await_turn(page)
    tap(page.get_by_role("button", name=name))
    press(page, "Play Card")


def shown_cards(page):
    cards = page.locator("#deal-end .card")
    return cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def test_the_hands_show_before_the_next_deal_and_again_from_the_score_sheet(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben, options=RACE)
    stack(server, game, "5H", "8S KD 2D", top="9H")
    page = visit(ben, game)
    ana.act(game, "5H")
    expect(page.locator("#deal-end-result")).to_have_text(f"{ana.name} won the deal and 62 points.")
    expect(page.locator("#deal-end small")).to_have_text(["played the last card", "62 points"])
    assert shown_cards(page) == ["5H", "2D", "KD", "8S"]
    expect(page.locator("#hand")).to_be_hidden()

    press(page, "Next deal")
    assert out_of_sight(page, "#hand .card") == []
    expect(page.locator("#scores td")).to_have_text(["62", "0"])

    page.reload()
    press(page, "Deal 1")
    expect(page.locator("#deal-end .card")).to_have_count(4)
    press(page, "Back to the table")
    expect(page.locator("#discard-pile")).to_be_visible()


def test_a_second_tap_on_next_deal_does_not_reach_the_table(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben, options=RACE)
    stack(server, game, "5H", "2D", top="9H")
    page = visit(ben, game)
    ana.act(game, "5H")
    expect(page.locator("#deal-end")).to_be_visible()
    page.evaluate("window.taps = 0; document.body.addEventListener('click', () => taps++)")
    for _ in quick_taps(page, "Next deal"):
        expect(page.locator("#deal-end")).to_be_hidden()
    assert page.evaluate("taps") == 1
    press(page, "Take Card")
    expect(page.locator("#hand .card")).to_have_count(6)


def test_computers_moves_in_the_next_deal_wait_until_the_hands_were_seen(server, visit):
    (ana,) = server.people(1)
    game = ana.create("crazy-eights", "computer:1", options=RACE)
    stack(server, game, "5H", "2D 3D", top="9H")
    page = visit(ana, None)
    clock = Clock(page)
    page.goto(f"/games/{game['id']}")
    play_card(page, "five of hearts")
    # The tab's count shows that the page has heard of the computer's turn.
    wait_until(lambda: (view := ana.view(game))["move_count"] > 1 and view["turn"] == 0)
    expect(page).to_have_title("(1) Crazy Eights · Parlour")
    clock.run_for(10_000)
    expect(page.locator("#deal-end")).to_be_visible()
    expect(page.locator("#account li")).to_have_count(1)
    press(page, "Next deal")
    await_turn(page)
    expect(page.locator("#account")).to_contain_text("Gizmo played")


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_the_hands_go_by_themselves_against_a_clock_and_for_a_spectator(server, visit, role):
    ana, ben, cai = server.people(3)
    game = ana.create("crazy-eights", ben, options=RACE, clock={"initial": 600})
    page = visit(ben if role == "player" else cai, None)
    stack(server, game, "5H", "2D 3D", top="9H")
    clock = Clock(page)
    page.goto(f"/games/{game['id']}")
    clock.pause()
    ana.act(game, "5H")
    wait_until(lambda: clock.run_for(300) or page.locator("#deal-end").is_visible())
    clock.run_for(5000 if role == "player" else 8000)
    expect(page.locator("#discard-pile")).to_be_visible()


def test_a_player_who_is_short_of_time_goes_straight_to_the_next_deal(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben, options=RACE, clock={"initial": 600})
    stack(server, game, "5H 6H", "2H 3D", top="9H")
    ana.act(game, "6H")
    ben.act(game, "2H")
    server.shell(f"Game.objects.filter(pk={game['id']!r}).update(clocks=[600_000, 29_000])")
    page = visit(ben, game)
    ana.act(game, "5H")
    expect(page.locator("#deals tr")).to_have_count(1)
    assert page.locator("#deal-end").is_hidden()


@pytest.mark.parametrize("phone", [*PHONES, TABLET])
def test_on_a_phone_six_hands_fit_and_then_nothing_covers_the_top_card(server, visit, phone):
    (ana,) = server.people(1)
    options = RACE | {"step_computer": True}
    game = ana.create("crazy-eights", *["computer:1"] * 5, options=options)
    hands = ["2D 3D 4D 5D 6D 7D 8D", "2S 3S 4S", "2C 3C 4C 5C 6C", "KD KS", "QD QS QC QH"]
    stack(server, game, "5H", *hands, top="9H")
    page = visit(ana, game, phone, reduced_motion="reduce")
    play_card(page, "five of hearts")
    expect(page.locator("#deal-end .card")).to_have_count(22)
    assert out_of_sight(page, "#deal-end .card, #deal-end-result, #deal-end-close") == []
    press(page, "Next deal")
    assert out_of_sight(page, "#discard-pile .card") == []
    tops = "(cards) => new Set(cards.map((card) => card.offsetTop)).size"
    assert page.locator("#hand .card").evaluate_all(tops) == 1


@on_each_phone
@pytest.mark.parametrize(("others", "held"), [(1, 24), (5, 14)])
def test_on_a_phone_a_large_hand_is_in_view_with_all_that_acts(server, visit, phone, others, held):
    ana, ben = server.people(2)
    seats = [ben, *["computer:1"] * (others - 1)]
    game = ana.create("crazy-eights", *seats, clock={"initial": 600})
    pack = [rank + suit for suit in "SDC" for rank in "A2345679TJQK"]
    stack(server, game, " ".join(pack[:held]), *["2H", "3H", "4H", "5H", "6H"][:others], top="9H")
    page = visit(ana, game, phone, reduced_motion="reduce")
    ben.do(game, "chat", 201, text="Good luck")
    expect(page.locator("#unread")).to_have_text("1")
    expect(page.locator("#hand .card")).to_have_count(held)
    table = ".opponent", ".clock", "#discard-pile .card", "#follow", "#take", "#play"
    beside = "#countdown", "#controls button:visible", "#unread"
    assert out_of_view(page, *table, *beside) == []
    assert out_of_sight(page, "#hand .card") == []


@on_each_phone
def test_on_a_phone_a_replay_shows_every_hand_with_the_steps(server, visit, phone):
    (ana,) = server.people(1)
    game = ana.create("crazy-eights", *["computer:1"] * 5, clock={"initial": 600})
    ana.act(game, "draw")
    ana.do(game, "resign")
    page = visit(ana, game, phone, reduced_motion="reduce")
    press(page, "To the start")
    expect(page.locator(".fan[data-open] .card")).to_have_count(25)
    assert out_of_view(page, "#stepper button", "#discard-pile .card", "#table-talk") == []
    assert out_of_sight(page, ".fan .card, #hand .card") == []


@on_each_phone
def test_on_a_phone_large_open_hands_and_a_rematch_all_fit(server, visit, phone):
    width = phone["viewport"]["width"]
    ana, ben = server.enrol(f"maximilian.featherstone{width}", f"alexandra.papadopoulou{width}")
    game = ana.create("crazy-eights", ben, *["computer:1"] * 4)
    pack = iter(rank + suit for suit in "SDC" for rank in "A2345679TJQK")
    hands = [" ".join(islice(pack, count)) for count in (7, 9, 6, 8, 6)]
    stack(server, game, "5H", *hands, top="9H")
    ana.act(game, "5H")
    page = visit(ben, game, phone, reduced_motion="reduce")
    expect(page.locator(".fan[data-open] .card")).to_have_count(9 + 6 + 8 + 6)
    assert out_of_sight(page, ".fan .card, #hand .card") == []
    ana.do(game, "rematch")
    expect(page.locator(".offer")).to_be_visible()
    assert out_of_sight(page, ".fan .card, #hand .card") == []
    assert out_of_view(page, "#stepper button", ".offer button", "#discard-pile .card") == []


def test_a_game_that_starts_comes_into_view(server, visit):
    ana, ben = server.people(2)
    game = ana.post("games", 201, game="crazy-eights", seats=[ana.name, None], options=RACE)
    page = visit(ana, game, PHONES[0])
    page.locator(".about").scroll_into_view_if_needed()
    ben.do(game, "join")
    expect(page.locator("#discard-pile .card")).to_be_in_viewport()
    expect(page.locator(".opponent")).to_be_in_viewport()


def test_a_race_is_not_said_to_be_won_by_one_deal(server, visit):
    ana, ben = server.people(2)
    page = visit(ben, ana.create("crazy-eights", ben, options=RACE))
    expect(page.locator("#subline")).to_have_text("The first to empty their hand scores.")


@on_each_phone
def test_on_a_phone_a_table_that_waits_shows_every_seat_whole(server, visit, phone):
    (me,) = server.people(1)
    for others in ([None], [None, None, None, "computer:1", "computer:2"]):
        game = me.post("games", 201, game="crazy-eights", seats=[me.name, *others])
        page = visit(me, f"/games/{game['id']}", phone)
        expect(page.locator(".opponent")).to_have_count(len(others))
        assert page.locator("#opponents").evaluate("(e) => e.scrollHeight - e.clientHeight") == 0


@on_each_phone
def test_on_a_phone_no_computer_has_its_name_cut(server, visit, phone):
    (ana,) = server.people(1)
    game = ana.create("crazy-eights", *["computer:1"] * 5, clock={"initial": 600})
    names = visit(ana, game, phone).locator(".opponent .plate-name")
    expect(names).to_have_text(["Gizmo", "Pixel", "Rusty", "Turbo", "Widget"])
    cut = "(names) => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert names.evaluate_all(cut) == 0


@on_each_phone
def test_on_a_phone_the_score_sheet_keeps_each_name_whole(server, visit, phone):
    width = phone["viewport"]["width"]
    (long,) = server.enrol(f"Maximiliana_Feather{width}")
    ana, ben = server.people(2)
    game = long.create("crazy-eights", ana, ben, *["computer:1"] * 3, options=RACE)
    stack(server, game, "5H", "8D 8S", "8C", "KD", "KS", "KC", top="9H")
    long.act(game, "5H")
    page = visit(ana, game, phone)
    names = [long.name, ana.name, ben.name, "Rusty", "Turbo", "Widget", long.name]
    expect(page.locator(".score-name")).to_have_text(names)
    assert page.locator(".score-name").evaluate_all(LINES) == [1] * 7
    page.locator("#scores").scroll_into_view_if_needed()
    assert out_of_sight(page, "#scores td") == []
    assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(
    ("kind", "levels"), [("chess", (1, 2)), ("chess", (1, 1)), ("crazy-eights", (1, 2, 1))]
)
def test_the_table_names_computers_as_the_lists_do(server, visit, kind, levels):
    name = f"arbiter{''.join(map(str, levels))}"
    (organiser,) = server.enrol(name, organiser=True)
    seats = [f"computer:{level}" for level in levels]
    game = organiser.post("games", 201, game=kind, seats=seats)
    listed = server.shell(f"print(*Game.objects.get(pk={game['id']!r}).seating, sep='\\n')")
    page = visit(organiser, game)
    for seat, name in enumerate(listed.splitlines()):
        expect(page.locator(f".plate[data-seat='{seat}'] .plate-name")).to_have_text(name)
    assert len(set(listed.splitlines())) == len(levels)


def test_a_player_who_left_is_said_to_have_left_but_not_before_they_did(server, visit):
    ana, ben, cai = server.people(3)
    game = ana.create("crazy-eights", ben, cai)
    page = visit(ana, game)
    cai.do(game, "resign")
    expect(page.locator(".holding > span")).to_have_text(["5 cards", "has left"])
    page.keyboard.press("Home")
    expect(page.locator(".holding > span")).to_have_text(["5 cards", "5 cards"])


def test_an_eight_has_a_named_suit_only_if_someone_played_it(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    stack(server, game, "8C 5D", "2D 3D", top="8H")
    page = visit(ana, game)
    expect(page.locator("#follow")).to_have_text("FollowHearts")
    ana.act(game, "8C:C")
    expect(page.locator("#follow")).to_have_text("Named suitClubs")
    while ben.act(game, "draw")["state"]["discard_pile"] > 1:
        pass
    page.reload()
    expect(page.locator("#account")).to_contain_text("The discards were shuffled.")
    expect(page.locator("#follow")).to_have_text("Named suitClubs")


def test_a_computer_that_waits_for_play_counts_as_your_turn(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", "computer:1", ben, options={"step_computer": True})
    stack(server, game, "5H 6H", "2H 3D", "4H 4D", top="9H")
    home, page = visit(ben), visit(ana, game)
    ana.act(game, "5H")
    for _ in range(2):
        expect(home.locator("#waiting-count")).to_have_text("1")
        expect(home.locator("#mine .badge")).to_have_text("Your turn")
        home.reload()
    expect(page.locator("#headline")).to_have_text("Your turn to press Play")
    tap(page.locator("#step"))
    expect(page.locator("#waiting-count")).to_be_hidden()


def test_a_table_that_waits_says_so_while_its_host_is_offline(server, visit):
    ana, ben = server.people(2)
    game = ana.post("games", 201, game="crazy-eights", seats=[ana.name, None])
    home, page = visit(ben), visit(ben, None)
    clock = Clock(page)
    page.goto(f"/games/{game['id']}")
    row = home.locator("#tables li", has=home.locator(f"a[href$='{game['id']}']"))
    expect(row).to_contain_text(f"The host, {ana.name}, is offline.")
    expect(page.locator("#host-offline")).to_be_visible()
    visit(ana)
    expect(row).not_to_contain_text("offline")
    clock.run_for(20_000)
    expect(page.locator("#host-offline")).to_be_hidden()
    ana.do(game, "abort")
