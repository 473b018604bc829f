from playwright.sync_api import expect

from .hands import await_turn, piece_on, press

PGN = '[White "Greco"]\n[Black "NN"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n1. e5 *'


def test_a_long_import_shows_its_progress(own_server, visit):
    page = visit(*own_server.start().enrol("ana"), "/history")
    page.get_by_role("link", name="Import PGN").click()
    games = "".join(f'[Round "{number}"]\n1. e4 e5 *\n' for number in range(10_000))
    page.get_by_label("A PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "text/plain", "buffer": games.encode()}
    )
    press(page, "Import")
    expect(page.locator("#verdict")).to_contain_text("0 of 10000 games read", timeout=60_000)
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("#progress")).to_have_attribute("max", "10000")


def test_import_review_copy_and_play_on(server, visit):
    page = visit(*server.people(1), "/history", permissions=["clipboard-read", "clipboard-write"])
    page.get_by_role("link", name="Import PGN").click()
    page.get_by_label("A PGN file").set_input_files(
        {"name": "a.pgn", "mimeType": "text/plain", "buffer": PGN.encode("utf-16")}
    )
    press(page, "Import")
    expect(page.locator("#faults")).to_contain_text("Game 2, line 4: “e5”")
    page.get_by_role("link", name="Greco – NN").click()

    press(page, "Review this game")
    expect(page.locator("#move-list [data-mark=blunder]")).to_have_text("Nf6", timeout=120_000)
    graph = page.locator("#review-graph")
    graph.click(position={"x": graph.bounding_box()["width"] * 6 / 7, "y": 10})
    expect(page.locator("#review-remark")).to_contain_text("A blunder")
    expect(page.locator("#board .arrow")).to_be_visible()

    press(page, "board text")
    assert page.evaluate("navigator.clipboard.readText()").split()[::8] == ["R_BQKB_R", "w"]
    page.keyboard.press("ArrowLeft")
    expect(piece_on(page, "g8")).to_be_visible()
    press(page, "Play on from here")
    await_turn(page)
    expect(piece_on(page, "h5")).to_have_attribute("data-piece", "Q")
