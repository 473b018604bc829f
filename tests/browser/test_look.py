"""Colours, motion, the home page's boards, and the tables in other languages."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .hands import await_turn, click_move, piece_on, press, square
from .screens import PHONES, out_of_view
from .test_cards import STACK
from .test_every_page import NARROW, faults

# Notes the square of each piece that is set in motion.
NOTE_GLIDES = """() => {
    const { animate } = Element.prototype;
    window.glided = [];
    Element.prototype.animate = function (...given) {
        glided.push(this.parentElement.dataset.square ?? "confetti");
        return animate.apply(this, given);
    };
}"""


def colour_of(locator, property="color"):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", property)


def test_both_pieces_of_a_castling_glide_forwards_and_back(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Nf3 Nc6 Bc4 Bc5")
    page = visit(ben, game)
    expect(piece_on(page, "c5")).to_be_visible()
    page.evaluate(NOTE_GLIDES)
    ana.act(game, "O-O")
    expect(piece_on(page, "g1")).to_be_visible()
    assert sorted(page.evaluate("glided.splice(0)")) == ["f1", "g1"]
    press(page, "One move back")
    expect(piece_on(page, "h1")).to_be_visible()
    assert sorted(page.evaluate("glided")) == ["e1", "h1"]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_win_is_crowned_and_moves_only_for_those_who_like_motion(server, visit, motion):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "f3 e5 g4")
    page = visit(ben, game, reduced_motion=motion)
    await_turn(page)
    page.evaluate(NOTE_GLIDES)
    click_move(page, "d8h4")
    expect(page.locator("#status")).to_have_attribute("data-won", "")
    expect(page.locator("#near .plate")).to_have_attribute("data-won", "")
    if motion == "reduce":
        page.wait_for_load_state("networkidle")
        assert page.evaluate("glided") == []
    else:
        page.wait_for_function("() => glided.includes('confetti')")
        expect(page.locator(".confetti")).to_have_count(0)


@pytest.mark.parametrize("deck", ["", "four-colour"])
@pytest.mark.parametrize("top", ["2S", "2H"])
def test_every_suit_can_be_read_on_a_card_that_fits_or_does_not(server, visit, deck, top):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    # Tens, as axe does not judge the contrast of a single character.
    server.shell(STACK.format(id=game["id"], piles=["TS TH TC TD", "3D 4D", top]))
    page = visit(ana, game, NARROW)
    expect(page.locator("#hand [data-fits=false]")).to_have_count(3)
    page.evaluate("(deck) => { document.documentElement.dataset.deck = deck; }", deck)
    assert faults(page) == []


def test_a_boards_colours_and_a_decks_are_kept_from_page_to_page(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, ana.create("chess", ben))
    wood = colour_of(square(page, "a1"), "backgroundColor")
    page.get_by_label("Blue board").check()
    page.goto("/chess/analysis")
    assert colour_of(square(page, "a1"), "backgroundColor") != wood

    page.goto(f"/games/{ana.create('crazy-eights', ben)['id']}")
    suits = page.locator("#suit-chooser .suit").all()
    assert len(set(map(colour_of, suits))) == 2
    page.get_by_label("A colour for each suit").check()
    page.reload()
    expect(page.get_by_label("A colour for each suit")).to_be_checked()
    assert len(set(map(colour_of, suits))) == 4


def test_a_small_board_on_the_home_page_follows_its_game(server, visit):
    ana, ben = server.people(2)
    game = ben.create("chess", ana)
    board = visit(ana).locator(".boards li")
    expect(board).to_contain_text("Playing")
    ben.act(game, "e4")
    expect(board).to_contain_text("Your turn")
    expect(board.locator("[data-last]")).to_have_count(2)


def test_a_parent_gives_time_odds_as_black(server, visit):
    parent, child = server.people(2)
    page = visit(parent, f"/new/chess?invite={child.name}")
    page.get_by_label("I play Black").check()
    page.get_by_label("Minutes", exact=True).check()
    page.get_by_label("Minutes each").fill("2")
    page.get_by_text("Time odds").click()
    page.get_by_label("Minutes for the other player").fill("15")
    press(page, "Create game")
    expect(page.locator("#near .clock")).to_have_text("2:00")
    expect(page.locator("#far .clock")).to_have_text("15:00")


def test_the_rest_let_a_computer_play_and_its_person_comes_back(server, visit):
    ana, ben, cai = server.people(3)
    game = ana.create("crazy-eights", ben, cai, options={"target_score": 500})
    staying = visit(ben, game, PHONES[1])
    cai.do(game, "resign")
    press(staying, f"Let a computer play for {cai.name}")
    expect(staying.locator("#table-talk")).to_contain_text("Pixel joined with 5 cards.")
    # The host is to act, and has never been online.
    press(staying, f"Let a computer play for {ana.name}")
    expect(staying.locator("#opponents")).to_contain_text("Bolt")
    press(visit(ana, game), "Take my seat back")
    expect(staying.locator("#opponents")).to_contain_text(ana.name)


def test_in_spanish_r_is_the_king_both_read_and_typed(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Nf3 Nc6")
    page = visit(ana, game, locale="es")
    page.locator("#typed-move input").fill("Re2")
    page.keyboard.press("Enter")
    expect(page.locator("#move-list button")).to_have_text(["e4", "e5", "Cf3", "Cc6", "Re2"])
    assert ana.moves(game)[-1]["san"] == "Ke2"


def test_an_accounts_language_reaches_what_is_pushed(server, visit):
    ana, ben = server.people(2)
    ana.post("me/profile", language="zh-hans")
    game = ana.create("chess", ben)
    page = visit(ana, game, locale="de")
    ben.do(game, "resign")
    expect(page.locator("#subline")).to_contain_text("认输")


@pytest.mark.parametrize("phone", PHONES[:2], ids=["375x553", "360x640"])
def test_in_german_both_tables_keep_their_buttons_on_a_small_screen(server, visit, phone):
    ana, ben = server.people(2)
    chess = play_moves(ana.create("chess", ben, clock={"initial": 3600}), [ana, ben], "e4 e5 Nf3")
    page = visit(ana, chess, phone, locale="de")
    expect(page.locator("[data-do=takeback]")).to_be_visible()
    assert out_of_view(page, "#board", "#controls .button:visible", "#stepper button") == []
    ben.do(chess, "resign")
    expect(page.locator("#review")).to_be_visible()
    assert out_of_view(page, "#status .button:visible", "#review .button", "#stepper button") == []
    page.goto(f"/games/{ana.create('crazy-eights', ben, *['computer:1'] * 4)['id']}")
    expect(page.locator("#hand .card")).to_have_count(5)
    assert out_of_view(page, "#take", "#play", "#follow", "#discard-pile .card", ".held") == []
