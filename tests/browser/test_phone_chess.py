"""On a phone, the board and what acts on it are in view together."""

from playwright.sync_api import expect

from tests.support.callers import play_moves

from .hands import await_turn, click_move, press, square
from .screens import on_each_phone, out_of_view

BOARD = "#board", "#stepper button", ".way-home:visible, .brand:visible"
CONTROLS = "#controls button:visible"
LONG_NAME = "Bartholomew.Featherstonehaugh"


def board_of(page):
    return page.locator("#board").bounding_box()


@on_each_phone
def test_a_warning_an_offer_and_chat_come_into_view_and_move_nothing(server, visit, phone):
    (ana,), (ben,) = server.people(1), server.enrol(f"{LONG_NAME[:26]}{phone['viewport']['width']}")
    game = ana.create("chess", ben, clock={"initial": 600})
    page = visit(ana, game, phone)
    expect(page.locator("#countdown")).to_contain_text("called off")
    assert out_of_view(page, *BOARD, ".clock", "#headline", "#countdown", CONTROLS) == []
    at_first = board_of(page)
    assert at_first["width"] >= 310

    play_moves(game, [ana, ben], "e4 e5 Nf3")
    expect(page.get_by_role("button", name="Offer draw")).to_be_visible()
    assert out_of_view(page, *BOARD, ".clock", "#headline", CONTROLS) == []

    ben.do(game, "offers", type="draw")
    ben.do(game, "chat", 201, text="Draw?")
    expect(page.locator("#unread")).to_have_text("1")
    assert out_of_view(page, *BOARD, ".clock", ".offer > *", "#unread", CONTROLS) == []
    assert board_of(page) == at_first

    press(page, "Chat: 1 new message")
    expect(page.get_by_text("Draw?")).to_be_in_viewport(ratio=0.9)
    expect(page.locator("#unread")).to_be_hidden()
    page.evaluate("scrollTo(0, 0)")
    page.reload()
    expect(page.locator(".chat-lines p")).to_have_count(1)
    expect(page.locator("#unread")).to_be_hidden()


@on_each_phone
def test_hint_take_back_and_resign_are_beside_the_board(server, visit, phone):
    (ana,) = server.people(1)
    page = visit(ana, ana.create("chess", "computer:1"), phone)
    await_turn(page)
    click_move(page, "g1f3")
    expect(page.locator("#move-list button")).to_have_count(2)
    press(page, "Hint")
    expect(page.locator("#subline")).to_contain_text("Hint: move")
    expect(page.locator(CONTROLS)).to_have_text(["Hint", "Take back", "Offer draw", "Resign"])
    assert out_of_view(page, *BOARD, "#subline", CONTROLS) == []


@on_each_phone
def test_a_finished_game_shows_the_board_and_what_can_follow(server, visit, phone):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "f3 e5 g4 Qh4")
    page = visit(ana, game, phone)
    after = "#headline", "#status-buttons > :visible", "#review .button:visible"
    expect(page.locator("#review")).to_be_visible()
    assert out_of_view(page, *BOARD, "#subline", *after) == []
    assert board_of(page)["width"] >= 270
    ben.do(game, "rematch")
    expect(page.locator(".offer")).to_be_visible()
    assert out_of_view(page, *BOARD, ".offer > *") == []


@on_each_phone
def test_a_winners_long_name_is_read_whole(server, visit, phone):
    (ana,), (ben,) = server.people(1), server.enrol(f"{phone['viewport']['width']}{LONG_NAME[:26]}")
    game = play_moves(ana.create("chess", ben), [ana, ben], "f3 e5 g4 Qh4")
    page = visit(ana, game, phone)
    expect(page.locator("#headline")).to_have_text(f"{ben.name} won")
    assert page.locator("#headline").evaluate("(e) => e.scrollWidth - e.clientWidth") == 0
    assert out_of_view(page, *BOARD, "#subline", "#status-buttons > :visible") == []


def test_no_piece_hides_a_file_letter(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, ana.create("chess", "computer:1"))
    await_turn(page)
    # Pointing at a letter finds its square, unless a piece lies over it.
    on_top = """(cell) => {
        const { right, bottom } = cell.getBoundingClientRect();
        return document.elementFromPoint(right - 5, bottom - 6) === cell;
    }"""
    assert [file for file in "abcdefgh" if not square(page, f"{file}1").evaluate(on_top)] == []
