import re

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .conftest import PHONE
from .hands import (
    await_turn,
    click_move,
    drag_move,
    piece_on,
    press,
    sign_up,
    square,
    tab_to,
)
from .line import line_to

PROMOTING = {"position": "8/5P2/8/8/8/k7/p7/7K w"}
FLAG_FALL = """
from django.utils import timezone
from club.games.models import Game
Game.objects.filter(pk={id!r}).update(deadline=timezone.now())
"""


@pytest.mark.quick
def test_two_people_sign_up_and_play_to_mate_by_mouse_and_by_touch(visit):
    white, black = visit(None), visit(None, device=PHONE)
    sign_up(white, "Wanda")
    white.get_by_text("More ways to play").first.click()
    white.get_by_role("link", name="Set up a game").first.click()
    white.get_by_label("I play White").check()
    white.get_by_label("Show the open seat").uncheck()
    press(white, "Create game")
    black.goto(white.get_by_label("Link to this game").input_value())
    sign_up(black, "Boris")
    press(black, "Join")

    for white_move, black_move in (("f2f3", "e7e5"), ("g2g4", "d8h4")):
        await_turn(white)
        drag_move(white, white_move)
        await_turn(black)
        expect(square(black, white_move[2:])).to_have_attribute("data-last", "")
        square(black, black_move[:2]).tap()
        expect(square(black, black_move[2:])).to_have_attribute("data-target", "")
        square(black, black_move[2:]).tap()

    expect(black.locator("#headline")).to_have_text("You won!")
    expect(white.locator("#subline")).to_contain_text("Boris won by checkmate")
    expect(square(white, "e1")).to_have_attribute("data-check", "")
    expect(white.locator("#move-list button")).to_have_text(["f3", "e5", "g4", "Qh4#"])
    expect(black.locator("#board .square").first).to_have_attribute("data-square", "h1")

    press(white, "Rematch")
    press(black, "Accept")
    await_turn(black)


def test_the_computer_is_one_click_away(server, visit):
    page = visit(*server.people(1))
    page.get_by_role("button", name="Play the computer").first.click()
    await_turn(page)
    click_move(page, "e2e4")
    expect(page.locator("#move-list button")).to_have_count(2)
    press(page, "Hint")
    expect(page.locator("[data-suggested]")).to_have_count(2)
    expect(page.locator("#subline")).to_contain_text("Hint: move the")
    press(page, "Resign")
    press(page, "Keep playing")
    press(page, "Take back")
    expect(piece_on(page, "e2")).to_have_attribute("data-piece", "P")
    press(page, "Resign")
    press(page, "Yes, resign")
    expect(page.locator("#subline")).to_contain_text("resigned")


def test_the_board_and_the_players_flip_by_button_and_by_key(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, ana.create("chess", ben))
    corner, near = page.locator("#board .square").first, page.locator("#near")
    press(page, "Flip the board")
    expect(corner).to_have_attribute("data-square", "h1")
    expect(near).to_contain_text(ben.name)
    page.keyboard.press("f")
    expect(corner).to_have_attribute("data-square", "a8")
    expect(near).to_contain_text(ana.name)


def test_a_whole_game_by_keyboard_alone(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    page = visit(ana, game)
    tab_to(page, "#board .square")
    for key in ("Enter", "ArrowUp", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    tab_to(page, "#typed-move input")
    for count, (reply, move) in enumerate((("e5", "Bc4"), ("Nc6", "Qh5"), ("Nf6", "Qxf7"))):
        expect(page.locator("#move-list button")).to_have_count(2 * count + 1)
        ben.act(game, reply)
        await_turn(page)
        page.keyboard.type(f"{move}\n")
    expect(page.locator("#headline")).to_have_text("You won!")
    expect(page.locator("#announcer")).to_contain_text(f"{ben.name}: knight g8 to f6.")
    expect(page.locator("#near .spoils")).to_have_text("+1")


def test_a_premove_is_played_when_legal_and_may_under_promote(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, options=PROMOTING)
    page = visit(ben, game)
    drag_move(page, "a2a1")
    press(page, "Rook")
    expect(square(page, "a1")).to_have_attribute("data-premove", "")
    ana.act(game, "f8=N")
    expect(page.locator("#move-list button")).to_have_text(["f8=N", "a1=R+"])

    click_move(page, "a1a8")
    ana.act(game, "Kh2")
    await_turn(page)
    expect(page.locator("[data-premove]")).to_have_count(0)
    assert len(ana.moves(game)) == 3


def test_a_tap_can_premove_a_recapture_and_castle_onto_the_rook(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    play_moves(game, [ana, ben], "e4 e5 Nf3 Nc6 Bc4 Nf6 d4")
    page = visit(ana, game)
    click_move(page, "f3d4")
    ben.act(game, "exd4")
    expect(page.locator("#move-list button").last).to_have_text("Nxd4")
    ben.act(game, "a6")
    await_turn(page)
    click_move(page, "e1h1")
    expect(page.locator("#move-list button").last).to_have_text("O-O")


def test_a_cancelled_promotion_plays_nothing(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, options=PROMOTING)
    page = visit(ana, game)
    click_move(page, "f7f8")
    press(page, "Cancel")
    expect(piece_on(page, "f7")).to_be_visible()
    click_move(page, "f7f8")
    press(page, "Queen")
    expect(page.locator("#move-list button")).to_have_text(["f8=Q+"])


def test_the_promotion_chooser_closes_when_the_flag_falls(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, options=PROMOTING, clock={"initial": 600})
    play_moves(game, [ana, ben], "Kh2 Kb3")
    page = visit(ana, game)
    click_move(page, "f7f8")
    expect(page.get_by_role("dialog", name="Promote to")).to_be_visible()
    server.shell(FLAG_FALL.format(id=game["id"]))
    expect(page.locator("#subline")).to_contain_text("time")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_question_about_resigning_closes_when_the_game_ends(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    page = visit(ana, game)
    press(page, "Resign")
    expect(page.get_by_role("dialog")).to_be_visible()
    ben.do(game, "resign")
    expect(page.locator("#headline")).to_have_text("You won!")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_flipping_the_board_keeps_the_keyboard_on_its_square(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, ana.create("chess", ben))
    await_turn(page)
    tab_to(page, "[data-square=e2]")
    page.keyboard.press("f")
    expect(page.locator("#board .square").first).to_have_attribute("data-square", "h1")
    expect(square(page, "e2")).to_be_focused()
    page.keyboard.press("ArrowDown")
    expect(square(page, "e3")).to_be_focused()


def test_a_move_shows_at_once_and_is_undone_if_refused(server, visit):
    ana, ben = server.people(2)
    line = line_to(visit, ana, ana.create("chess", ben))
    page, line.holds_sent = line.page, True
    page.route("**/actions", lambda route: None)
    click_move(page, "e2e4")
    expect(piece_on(page, "e4")).to_be_visible()
    line.send_changed(action="e2e5")
    expect(piece_on(page, "e2")).to_be_visible()
    expect(page.locator("#toast")).to_contain_text("cannot move to e5")


def test_nothing_is_played_from_an_earlier_position(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    play_moves(game, [ana, ben], "e4 e5")
    page = visit(ana, game)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(piece_on(page, "e2")).to_be_visible()
    drag_move(page, "d2d4")
    press(page, "To the latest move")
    expect(piece_on(page, "e5")).to_be_visible()
    click_move(page, "g1f3")
    expect(page.locator("#move-list button")).to_have_text(["e4", "e5", "Nf3"])
    page.keyboard.press("f")
    expect(page.locator("#board .square").first).to_have_attribute("data-square", "h1")


def test_a_draw_is_offered_and_accepted(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    play_moves(game, [ana, ben], "e4 e5")
    white, black = visit(ana, game), visit(ben, game)
    press(white, "Offer draw")
    press(black, "Accept")
    expect(white.locator("#headline")).to_have_text("Draw")


def test_a_pasted_position_is_previewed_or_its_fault_named(server, visit):
    page = visit(*server.people(1), "/new/chess")
    page.get_by_text("Start from a position").click()
    page.locator("#position").fill("4k3/8/8/8/8/8/4R3/4K3 w")
    expect(page.locator("#position-verdict")).to_contain_text("Black is in check")
    page.locator("#position").fill(
        "\r\n____K___ \r\n" + "________\r\n" * 6 + "r___k___\r\n\r\nb\r\n"
    )
    expect(page.locator("#preview .piece")).to_have_count(3)
    page.get_by_label("Opponent").select_option("computer:1")
    page.get_by_label("I play White").check()
    page.get_by_label("Minutes", exact=True).check()
    press(page, "Create game")
    expect(page.locator("#move-list")).to_have_text(re.compile(r"1\.…K"))
    expect(page.locator("#near .clock")).to_have_text("10:00")
