"""The board as a component, driven by the puzzles in puzzles.js."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from .hands import press, tab_to

SCRIPT = "/static/tests/browser/puzzles.js"


@pytest.fixture
def sockets():
    return []


@pytest.fixture
def page(visit, sockets):
    page = visit(None, None)
    page.on("websocket", lambda socket: sockets.append(socket.url))
    page.route(
        f"**{SCRIPT}", lambda route: route.fulfill(path=Path(__file__).parent / "puzzles.js")
    )
    page.goto("/login")
    page.add_style_tag(url="/static/chessgame/css/board.css")
    page.evaluate("async (path) => { window.boards = await import(path); }", SCRIPT)
    return page


def square(page, board, name):
    return page.locator(f"#{board} [data-square={name}]")


def move(page, board, uci):
    square(page, board, uci[:2]).click()
    square(page, board, uci[2:]).click()


def test_a_puzzle_is_solved_with_no_table_and_no_socket(page, sockets):
    move(page, "ladder", "b5b7")
    expect(square(page, "ladder", "h8")).to_have_attribute("data-last", "")
    square(page, "ladder", "a6").drag_to(square(page, "ladder", "a8"))
    expect(square(page, "ladder", "h8")).to_have_accessible_name("h8, black king, in check")
    assert sockets == []


def test_a_move_that_the_source_refuses_goes_back(page):
    move(page, "ladder", "a6a7")
    expect(page.locator("#ladder")).to_have_attribute("data-tried", "a6a7")
    expect(square(page, "ladder", "a6")).to_have_accessible_name("a6, white rook")
    expect(square(page, "ladder", "a7")).to_have_accessible_name("a7")


def test_the_source_hears_only_of_legal_moves(page):
    move(page, "ladder", "b5c6")
    move(page, "ladder", "b5b7")
    expect(page.locator("#ladder")).to_have_attribute("data-tried", "b5b7")


def test_without_premoves_nothing_is_picked_up_out_of_turn(page):
    move(page, "ladder", "b5b7")
    move(page, "ladder", "a6a8")
    square(page, "ladder", "b7").click()
    expect(page.locator("#ladder [aria-selected]")).to_have_count(0)


def test_a_board_brings_its_own_keys_and_promotion_chooser(page):
    tab_to(page, "#fork .square")
    for key in ["ArrowUp"] * 5 + ["Enter", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("dialog [value=n] .piece")).to_have_attribute("data-piece", "n")
    press(page, "Knight")
    expect(square(page, "fork", "e1")).to_have_accessible_name("e1, black knight")
    expect(square(page, "fork", "e1")).to_be_focused()
    expect(page.locator("dialog")).to_have_count(0)


def test_two_boards_keep_their_own_selection_and_moves(page):
    square(page, "fork", "e2").click()
    move(page, "ladder", "b5b7")
    expect(page.locator("#ladder")).to_have_attribute("data-tried", "b5b7")
    expect(square(page, "fork", "e2")).to_have_attribute("aria-selected", "true")
    expect(page.locator("#fork [data-last]")).to_have_count(0)


def test_an_arrow_turns_with_its_own_board_alone(page):
    page.evaluate("boards.ladder.draw([{code: 'Ga1a2'}]); boards.ladder.flip()")
    expect(page.locator("#ladder .square").first).to_have_attribute("data-square", "h1")
    arrow = page.locator("#ladder .shapes polygon")
    expect(arrow).to_have_attribute("transform", "translate(7.5 0.5) rotate(90)")
    expect(page.locator("#fork .square").first).to_have_attribute("data-square", "h1")
    expect(page.locator("#fork .shapes")).to_have_count(0)
