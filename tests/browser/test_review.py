from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .hands import WORKER_MS, await_turn, click_move, piece_on, press, press_import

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


def test_import_review_copy_and_play_on(server, visit):
    page = visit(*server.people(1), "/history", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Import PGN").click()
    page.get_by_label("A PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "text/plain", "buffer": PGN.encode("utf-16")}
    )
    press_import(page)
    expect(page.locator("#faults")).to_contain_text("Game 2, line 4: “e5”")
    page.get_by_role("link", name="Greco – NN").click()

    press(page, "Review this game")
    expect(page.locator("#move-list [data-mark=blunder]")).to_have_text("Nf6", timeout=WORKER_MS)
    graph = page.locator("#review-graph")
    graph.click(position={"x": graph.bounding_box()["width"] * 6 / 7, "y": 10})
    expect(page.locator("#review-remark")).to_contain_text("Nf6 is a blunder")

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


def test_the_better_move_is_shown_where_it_can_be_played_and_can_be_tried(server, visit):
    ana, ben = server.people(2)
    game = play_moves(ana.create("chess", ben), [ana, ben], "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    page = visit(ben, game)
    press(page, "Review this game")
    expect(page.locator("#move-list [data-mark=blunder]")).to_have_text("Nf6", timeout=WORKER_MS)
    expect(page.locator("#review-progress")).to_be_hidden(timeout=WORKER_MS)
    better = ben.get(f"games/{game['id']}/review")["moves"][5]

    press(page, "Qh5")
    expect(page.locator("#review-remark")).to_contain_text(f"The arrow, {better['better_san']},")
    expect(page.locator("#board .arrow")).to_be_visible()
    expect(page.locator("#try-better")).to_have_text(f"Try {better['better_san']}")
    press(page, "One move on")
    expect(page.locator("#review-remark")).to_contain_text("Nf6 is a blunder")
    expect(page.locator("#board .arrow")).to_have_count(0)

    press(page, f"Try {better['better_san']}")
    page.get_by_label("Opponent").select_option("computer:2")
    press(page, "Play")
    await_turn(page)
    assert seats_on(page, ben) == ["computer:2", ben.name]
    expect(piece_on(page, "g8")).to_be_visible()
    expect(page.locator("#board .arrow")).to_be_visible()
    click_move(page, better["better"])
    expect(page.locator("#move-list button").first).to_have_text(better["better_san"])
    expect(page.locator("#board .arrow")).to_have_count(0)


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
