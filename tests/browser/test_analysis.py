"""The analysis board and the editor."""

from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.callers import play_moves
from tests.support.server import wait_until

from .conftest import PHONE
from .hands import (
    WORKER_MS,
    await_held,
    await_turn,
    centre_of,
    click_move,
    draw_with_mouse,
    expect_shapes,
    piece_on,
    play_on_board,
    press,
    square,
    swipe,
    tab_to,
    tap,
)
from .screens import on_each_phone, out_of_view


def board_at(position, **more):
    return f"/chess/analysis?{urlencode({'position': position, **more})}"


def expect_moves(page, *moves):
    expect(page.locator("#move-tree button")).to_have_text(["Start", *moves])


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_variations_are_walked_promoted_and_deleted_by_keyboard_and_outlast_a_reload(server, visit):
    page = visit(*server.people(1), "/chess/analysis")
    play_on_board(page, "e2e4 e7e5 g1f3")
    keys(page, "ArrowLeft", "ArrowLeft")
    play_on_board(page, "c7c5 b1c3")
    expect_moves(page, "1. e4", "e5", "1… c5", "2. Nc3", "2. Nf3")
    expect(page.locator("#opening")).to_have_text("B23 Sicilian Defense: Closed")
    keys(page, "p")
    expect_moves(page, "1. e4", "c5", "1… e5", "2. Nf3", "2. Nc3")
    keys(page, "ArrowDown", "End")
    expect(page.locator("#announcer")).to_have_text("White: knight g1 to f3.")
    keys(page, "Delete")
    page.reload()
    expect_moves(page, "1. e4", "c5", "1… e5", "2. Nc3")
    expect(page.locator("#move-tree [aria-current]")).to_have_text("1… e5")
    tab_to(page, "#move-tree button")
    keys(page, "ArrowUp")
    expect(page.get_by_role("button", name="c5", exact=True)).to_be_focused()


def test_a_move_shows_whole_before_the_server_answers_and_only_legal_ones_do(server, visit):
    page, held = visit(*server.people(1), board_at("4k3/8/8/8/8/8/8/4K2R w K")), []
    square(page, "e1").click()
    expect(page.locator("#board [data-target]")).to_have_count(6)
    page.route("**/api/v1/chess/**", lambda route: held.append(route))
    square(page, "g1").click()
    expect(piece_on(page, "f1")).to_have_attribute("data-piece", "R")
    await_held(page, held, 1)
    click_move(page, "e8f8")
    held[0].continue_()
    expect(page.locator("[data-premove]")).to_have_count(0)
    expect_moves(page, "1. O-O")


def test_the_classroom_rules_let_the_king_be_taken(server, visit):
    page = visit(*server.people(1), board_at("4k3/8/8/8/8/8/8/K3R3 w", rules="classroom"))
    page.get_by_label("Type a move").fill("Rxe8")
    keys(page, "Enter")
    expect_moves(page, "1. Rxe8")


def test_comments_glyphs_and_drawings_are_made_with_a_mouse_and_saved_in_a_study(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, "/chess/analysis")
    play_on_board(page, "e2e4")
    for squares in ("g1f3", "d4", "b1c3", "b1c3"):
        draw_with_mouse(page, squares)
    page.keyboard.down("Shift")
    draw_with_mouse(page, "d4")
    page.keyboard.up("Shift")
    expect_shapes(page, "Gg1f3", "Rd4")
    page.get_by_text("Comment on this move").click()
    page.get_by_label("Comment", exact=True).fill("<b>Best</b> by test")
    for glyph in ("Mistake", "Good move", "White is better"):
        press(page, glyph)
    expect_moves(page, "1. e4! ±")
    expect(page.locator("#now-comment")).to_have_text("<b>Best</b> by test")

    page.get_by_text("Play, share or save").click()
    press(page, "Save in a study")
    page.get_by_label("Name").fill("First")
    press(page, "Save")
    expect(page.locator("#saving-words")).to_have_text("Saved")
    press(page, "One move on")
    expect(page.locator("#announcer")).to_have_text(
        "White: pawn e2 to e4. Good move. White is better. <b>Best</b> by test "
        "Drawn: green arrow from g1 to f3 and red circle on d4."
    )


def test_the_pen_draws_by_touch_and_by_keyboard_and_moves_no_piece(server, visit):
    page = visit(*server.people(1), "/chess/analysis", PHONE)
    press(page, "Draw arrows and circles")
    page.get_by_label("Blue").check()
    swipe(page, centre_of(square(page, "e2")), centre_of(square(page, "e4")))
    swipe(page, centre_of(square(page, "a4")), centre_of(square(page, "a6")))
    square(page, "d5").tap()
    square(page, "e2").focus()
    keys(page, "Enter", "ArrowUp", "ArrowRight", "Enter")
    expect_shapes(page, "Be2e4", "Ba4a6", "Bd5", "Be2f3")
    expect_moves(page)
    press(page, "Clear")
    expect_shapes(page)
    press(page, "Draw arrows and circles")
    swipe(page, centre_of(square(page, "e2")), centre_of(square(page, "e4")))
    expect_moves(page, "1. e4")


@on_each_phone
def test_the_board_its_steps_and_its_caption_fit_a_phone(server, visit, phone):
    page = visit(*server.people(1), "/chess/analysis", phone)
    play_on_board(page, "e2e4")
    assert out_of_view(page, "#board", ".tools button", "#now-move") == []
    assert page.locator("#board").bounding_box()["width"] >= 290


def test_the_engine_deepens_follows_the_moves_and_says_why_it_is_refused(server, visit, complaints):
    ana, ben = server.people(2)
    page = visit(ana, board_at("r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w"))
    page.get_by_role("checkbox", name="Engine").check()
    lines = page.locator("#engine-lines button:enabled")
    expect(lines.first).to_have_text("+#2 1. Re8+ Rxe8 2. Rxe8#", timeout=WORKER_MS)
    expect(lines).to_have_count(3)
    expect(page.get_by_role("meter")).to_have_attribute("aria-valuetext", "White wins in 2 moves.")
    expect_shapes(page, "Ee2e8")
    tap(lines.first)
    expect(lines).to_have_text(["+#1 1… Rxe8 2. Rxe8#"], timeout=WORKER_MS)

    ana.create("chess", ben, clock={"initial": 600})
    keys(page, "Home")
    play_on_board(page, "h2h3")
    expect(page.locator("#engine-status")).to_contain_text("while you play against the clock")
    expect(page.get_by_role("meter")).to_be_hidden()
    complaints.clear()


def test_the_explorer_lists_what_was_played_and_plays_it(server, visit):
    ana, ben, cai = server.people(3)
    start = {"position": "4k3/pp6/8/8/8/8/5PPP/4K3 w - - 0 1"}
    for white, move in ((ana, "h4"), (cai, "h4"), (cai, "g4")):
        ben.do(play_moves(white.create("chess", ben, options=start), [white, ben], move), "resign")
    wait_until(lambda: sum(m["games"] for m in ana.get("chess/explorer", **start)["moves"]) == 3)
    page = visit(ana, board_at(start["position"]))
    page.get_by_text("What was played here").click()
    rows = page.locator("#explorer-moves tbody tr")
    expect(rows).to_have_text(["h42100%", "g41100%"])
    page.get_by_label("Which games").select_option("mine")
    expect(rows).to_have_text(["h41100%"])
    press(page, "h4")
    expect_moves(page, "1. h4")


def placed(page, name):
    return page.locator(f"#preview [data-square={name}]")


def test_the_editor_takes_pieces_on_and_off_and_says_what_is_impossible(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, "/chess/editor", permissions=["clipboard-read", "clipboard-write"])
    verdict = page.locator("#position-verdict")
    press(page, "Empty board")
    expect(verdict).to_have_text("White needs exactly one king, and has none.")
    expect(page.locator("#play-computer")).to_be_disabled()
    for piece, name in (("white king", "e1"), ("black king", "e8"), ("white queen", "e4")):
        page.get_by_role("button", name=piece).drag_to(placed(page, name))
    expect(verdict).to_have_text("Black is in check, but it is White's move.")
    placed(page, "e4").drag_to(page.get_by_role("heading", level=1))
    placed(page, "h1").focus()
    keys(page, "Shift+R")
    page.get_by_label("White may castle short").check()
    expect(page.get_by_label("White may castle long")).to_be_disabled()
    page.get_by_label("Side to move").select_option("b")
    expect(verdict).to_have_text("Black to move.")
    press(page, "Copy the FEN")
    assert page.evaluate("navigator.clipboard.readText()") == "4k3/8/8/8/8/8/8/4K2R b K - 0 1"

    page.reload()
    expect(page.locator("#preview .piece")).to_have_count(3)
    press(page, "Play the computer")
    press(page, "Play")
    await_turn(page)
    expect(page.locator("#board .piece")).to_have_count(3)


def test_an_invitation_from_a_position_opens_the_same_editor_in_the_form(server, visit):
    ana, ben = server.people(2)
    page = visit(ana, board_at("4k3/8/8/8/8/8/8/4K2R w -", rules="classroom"), PHONE)
    page.get_by_text("Play, share or save").click()
    tap(page.get_by_role("link", name="Invite someone"))
    page.get_by_label("Opponent").select_option(ben.name)
    expect(page.locator("#preview .piece")).to_have_count(3)
    page.get_by_role("button", name="black pawn").tap()
    placed(page, "a7").tap()
    queen = page.get_by_role("button", name="white queen")
    queen.scroll_into_view_if_needed()
    swipe(page, centre_of(queen), centre_of(placed(page, "d2")))
    expect(page.locator("#preview .piece")).to_have_count(5)
    press(page, "Create game")
    page.wait_for_url("**/games/*")
    assert ben.get(f"games/{page.url[-8:]}")["options"] == {
        "rules": "classroom",
        "position": "4k3/p7/8/8/8/8/3Q4/4K2R w - - 0 1",
    }
