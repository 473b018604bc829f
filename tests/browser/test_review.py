from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .conftest import LAPTOP
from .hands import WORKER_MS, await_turn, click_move, piece_on, press, press_import, tap
from .screens import on_each_phone, out_of_view

PGN = '[White "Greco"]\n[Black "NN"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n1. e5 *'


def test_a_long_import_shows_its_progress(own_server, visit):
    page = visit(*own_server.start().enrol("ana"), "/history")
    page.get_by_role("link", name="Import PGN").click()
    games = "".join(f'[Round "{number}"]\n1. e4 e5 *\n' for number in range(10_000))
    page.get_by_label("A PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "text/plain", "buffer": games.encode()}
    )
    press(page, "Import")
    expect(page.locator("#verdict")).to_contain_text("0 of 10000 games read", timeout=WORKER_MS)
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("#progress")).to_have_attribute("max", "10000")


def test_import_copy_and_play_on(server, visit):
    page = visit(*server.people(1), "/history", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Import PGN").click()
    page.get_by_label("A PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "text/plain", "buffer": PGN.encode("utf-16")}
    )
    press_import(page)
    expect(page.locator("#faults")).to_contain_text("Game 2, line 4: “e5”")
    page.get_by_role("link", name="Greco – NN").click()

    press(page, "One move back")
    page.get_by_text("Download or copy").click()
    press(page, "board text")
    assert page.evaluate("navigator.clipboard.readText()").split()[::8] == ["R_BQKB_R", "w"]
    page.keyboard.press("ArrowLeft")
    expect(piece_on(page, "g8")).to_be_visible()
    press(page, "Play on from here")
    expect(page.get_by_label("I play Black")).to_be_checked()
    press(page, "Play")
    await_turn(page)
    expect(piece_on(page, "h5")).to_have_attribute("data-piece", "Q")


def seats_on(page, person):
    game = person.get(urlsplit(page.url).path.removeprefix("/"))
    return [seat["name"] for seat in game["seats"]]


def reviewed(server, visit, device=LAPTOP):
    """Black's page, on the board of a game with one blunder."""
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    page = visit(ben, game, device)
    press(page, "Review")
    expect(page.locator("#try-again button:visible")).to_have_count(1, timeout=WORKER_MS)
    return page, ben.get(f"games/{game['id']}/review")["moves"][5]


def test_a_mistake_is_explained_and_its_better_line_can_be_stepped_through(server, visit):
    page, blunder = reviewed(server, visit)
    graph = page.locator("#review-graph")
    graph.click(position={"x": graph.bounding_box()["width"] * 6 / 7, "y": 10})
    expect(page.locator("#now-comment")).to_have_text(
        f"Nf6 is a blunder. It allowed mate in 1 move. {blunder['better_san']} was better."
    )
    expect(page.locator("[data-shape=Rh5f7]")).to_be_visible()
    press(page, "Show the better line")
    for step in blunder["line"][:3]:
        expect(page.locator("#move-tree [aria-current]")).to_contain_text(step["san"])
        page.keyboard.press("ArrowRight")
    page.reload()
    expect(page.locator("#try-again button:visible")).to_have_count(1)
    expect(page.locator("#move-tree .said", has_text="Nf6 is a blunder")).to_have_count(1)


@on_each_phone
def test_trying_again_asks_for_a_better_move_and_gives_nothing_away(server, visit, phone):
    page, blunder = reviewed(server, visit, phone)
    press(page, "Try again at your mistakes")
    expect(page.locator("#trying")).to_contain_text("Nf6 was played here")
    assert blunder["better_san"] not in page.locator("main").inner_text()
    expect(page.locator("[data-shape]")).to_have_attribute("data-shape", "Rg8f6")
    assert out_of_view(page, "#board", "#trying-words") == []
    click_move(page, "a7a6")
    expect(page.locator("#trying")).to_contain_text("a6 is not good enough", timeout=WORKER_MS)
    expect(piece_on(page, "a7")).to_be_visible()
    click_move(page, blunder["better"])
    expect(page.locator("#trying")).to_contain_text(
        "best move. What was wrong with Nf6? It allowed"
    )
    press(page, "Next mistake")
    expect(page.locator("#trying")).to_contain_text("a better move for 1 of 1")
    press(page, "Back to the review")
    expect(page.locator("#move-tree")).to_be_visible()


def test_the_analysis_opens_at_the_move_that_the_game_showed(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4")
    page = visit(ana, game)
    expect(page.locator("#opening")).to_have_text("B00 King's Pawn Game")
    play_moves(game, [ana, ben], "c5 h4")
    expect(page.locator("#move-list button")).to_have_count(3)
    expect(page.locator("#opening")).to_contain_text("B20 Sicilian Defense")
    ben.do(game, "resign")
    expect(page.locator("#analyse")).to_be_visible()
    press(page, "One move back")
    expect(page.locator("#move-list [aria-current]")).to_have_text("c5")
    tap(page.get_by_role("link", name="Analyse"))
    expect(page.locator("#now-move")).to_have_text("1… c5")
    expect(page.locator("#opening")).to_have_text("B20 Sicilian Defense")


def test_playing_on_keeps_your_side_whoever_is_to_move(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Nf3")
    ben.do(game, "resign")
    page = visit(ana, game)
    press(page, "Play on from here")
    expect(page.get_by_label("Opponent")).to_have_value("computer:1")
    press(page, "Play")
    await_turn(page)
    assert seats_on(page, ana) == [ana.name, "computer:1"]


@pytest.mark.parametrize(
    ("pieces", "move"),
    [("7k/8/5K2/6Q1", "Qg7"), ("7k/8/5K2/6Q1", "Qg6"), ("7k/8/8/5Kp1", "Kxg5")],
    ids=["mate", "stalemate", "bare kings"],
)
def test_playing_on_is_offered_only_before_a_dead_end(server, visit, pieces, move):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, options={"position": f"{pieces}/8/8/8/8 w - - 0 1"})
    page = visit(ana, play_moves(game, [ana, ben], move))
    expect(page.locator("#play-on")).to_be_disabled()
    press(page, "One move back")
    expect(page.locator("#play-on")).to_be_enabled()


def test_playing_on_says_in_its_dialog_why_it_failed(server, visit, complaints):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5")
    ben.do(game, "resign")
    page = visit(ana, game)
    page.route("**/api/v1/games", lambda route: route.abort())
    press(page, "Play on from here")
    press(page, "Play")
    expect(page.locator("#play-on-problem")).to_contain_text("cannot be reached")
    complaints.clear()
