"""A study's page: saving as you go, second tabs, lost connections and hidden moves."""

import pytest
from playwright.sync_api import expect

from tests.chessgame.studies.conftest import chapter_of, forks_of

from .hands import WORKER_MS, click_move, play_on_board, press, tap


@pytest.fixture
def owner(server):
    return server.people(1)[0]


@pytest.fixture
def study(owner):
    nodes = [{"comment": "Old"}, {"parent": 0, "uci": "e2e4"}, {"parent": 1, "uci": "e7e5"}]
    return owner.post("chess/studies", 201, name="Mine", chapter={"nodes": nodes})


@pytest.fixture
def open_tab(visit, owner, study):
    def opened():
        page = visit(owner, f"/chess/studies/{study['id']}")
        page.on("dialog", lambda dialog: dialog.accept())
        expect_saved(page)
        return page

    return opened


@pytest.fixture
def stored(owner, study, complaints):
    """The first chapter's moves, each with its comment. A refused save is noted on the console."""
    yield lambda: {
        node.get("san", ""): node.get("comment", "")
        for node in owner.get(chapter_of(study))["nodes"]
    }
    complaints[:] = [text for text in complaints if "Failed to load resource" not in text]


def expect_saved(page):
    expect(page.locator("#saving-words")).to_have_text("Saved")


def comment(page, text):
    page.get_by_label("Comment", exact=True).fill(text)


def test_edits_to_different_moves_from_two_tabs_are_both_kept_without_a_question(open_tab, stored):
    one, other = open_tab(), open_tab()
    comment(one, "From one")
    expect_saved(one)
    play_on_board(other, "d2d4")
    comment(other, "From the other")
    expect_saved(other)
    assert stored() == {"": "From one", "e4": "", "e5": "", "d4": "From the other"}
    expect(other.locator("#move-tree")).to_contain_text("From one")


@pytest.mark.parametrize(
    ("choice", "result"),
    [
        ("Keep both", "First\n\nSecond"),
        ("Keep what I did here", "Second"),
        ("Keep what was done elsewhere", "First"),
    ],
)
def test_two_comments_on_one_move_are_put_to_their_writer(open_tab, stored, choice, result):
    one, other = open_tab(), open_tab()
    comment(one, "First")
    expect_saved(one)
    comment(other, "Second")
    expect(other.locator("#clash dd")).to_have_text(["Second", "First"])
    assert stored()[""] == "First"
    press(other, choice)
    expect_saved(other)
    assert stored()[""] == result
    expect(other.get_by_label("Comment", exact=True)).to_have_value(result)


def test_deleting_what_another_tab_has_worked_on_asks_first(open_tab, stored):
    one, other = open_tab(), open_tab()
    one.keyboard.press("End")
    comment(one, "Precious")
    expect_saved(one)
    other.keyboard.press("ArrowRight")
    press(other, "Delete from here")
    expect(other.locator("#clash")).to_contain_text("You deleted 1. e4 here")
    press(other, "Keep what was done elsewhere")
    expect(other.locator("#move-tree")).to_contain_text("Precious")
    assert stored()["e5"] == "Precious"


def test_work_on_a_line_that_another_tab_deleted_can_bring_it_back(open_tab, stored):
    one, other = open_tab(), open_tab()
    one.keyboard.press("ArrowRight")
    press(one, "Delete from here")
    expect_saved(one)
    other.keyboard.press("End")
    play_on_board(other, "g1f3")
    press(other, "Keep what I did here")
    expect_saved(other)
    assert list(stored()) == ["", "e4", "e5", "Nf3"]


def test_edits_wait_out_a_lost_connection_and_a_reload(open_tab, stored):
    page = open_tab()
    page.route("**/edit", lambda route: route.abort())
    play_on_board(page, "d2d4")
    comment(page, "Written in a tunnel")
    expect(page.locator("#saving-alert")).to_have_text("Not saved yet. Trying again…")
    page.reload()
    expect(page.locator("#saving-alert")).to_have_text("Not saved yet. Trying again…")
    page.unroute("**/edit")
    expect_saved(page)
    assert stored()["d4"] == "Written in a tunnel"
    expect(page.locator("#move-tree")).to_contain_text("Written in a tunnel")


def test_a_save_whose_answer_was_lost_is_made_once(open_tab, stored, owner, study):
    page = open_tab()
    page.route("**/edit", lambda route: (route.fetch(), route.abort()), times=1)
    comment(page, "Once")
    expect_saved(page)
    assert (stored()[""], owner.get(chapter_of(study))["version"]) == ("Once", 2)


def test_a_save_that_is_refused_says_so_and_leaves_the_text(open_tab, stored, owner, study):
    page = open_tab()
    owner.post(f"chess/studies/{study['id']}/delete")
    comment(page, "Too late")
    expect(page.locator("#saving-alert")).to_contain_text("Not saved. There is no study")
    expect(page.get_by_label("Comment", exact=True)).to_have_value("Too late")


def test_a_chapter_is_added_renamed_moved_and_deleted(open_tab, stored):
    page = open_tab()
    comment(page, "Typed just before leaving")
    page.get_by_text("Add chapters").click()
    tap(page.get_by_role("link", name="From the start, or from a position"))
    press(page, "Save in a study")
    page.get_by_label("Name").fill("Second")
    press(page, "Save")
    heading = page.locator(".chapters summary")
    expect(heading).to_have_text("2/2 · Second")
    assert stored()[""] == "Typed just before leaving"
    expect_saved(page)
    play_on_board(page, "e2e4")
    page.get_by_text("This chapter").click()
    page.locator("#chapter-settings").get_by_label("Name").fill("Renamed")
    press(page, "Save the chapter’s settings")
    expect(heading).to_have_text("2/2 · Renamed")
    page.get_by_text("This chapter").click()
    press(page, "Move it earlier")
    expect(heading).to_have_text("1/2 · Renamed")
    page.get_by_text("This chapter").click()
    press(page, "Delete the chapter")
    expect(heading).to_have_text("1/1 · Chapter 1")


def test_a_study_is_shared_and_then_deleted(server, open_tab, study):
    page, (reader,) = open_tab(), server.people(1)
    page.get_by_text("Name and sharing", exact=True).click()
    page.get_by_label("The study’s name").fill("Ours")
    page.get_by_label("Everyone in the club").check()
    press(page, "Save the name and sharing")
    expect(page.get_by_role("heading", level=1)).to_have_text("Ours")
    assert reader.get(f"chess/studies/{study['id']}")["name"] == "Ours"
    page.get_by_text("Name and sharing", exact=True).click()
    press(page, "Delete the study")
    expect(page.get_by_role("heading", level=1)).to_have_text("Studies")
    assert reader.get(f"chess/studies/{study['id']}", 404)["code"] == "not_found"


def test_a_chapters_settings_from_two_tabs_overwrite_nothing(open_tab, stored, owner, study):
    tabs = one, other, third = open_tab(), open_tab(), open_tab()
    for page in tabs:
        page.get_by_text("This chapter").click()
    one.locator("#chapter-settings").get_by_label("Name").fill("From one")
    press(one, "Save the chapter’s settings")
    expect(one.locator(".chapters summary")).to_contain_text("From one")
    other.get_by_label("Hide the moves to come").check()
    third.locator("#chapter-settings").get_by_label("Name").fill("From the third")
    for page, move in ((other, "d2d4"), (third, "c2c4")):
        play_on_board(page, move)
        expect_saved(page)
        press(page, "Save the chapter’s settings")
        expect(page.locator("#guess, #chapter-settings .problem:visible")).to_have_count(1)
    expect(third.locator("#chapter-settings")).to_contain_text("changed somewhere else")
    chapter = owner.get(chapter_of(study))
    assert (chapter["name"], chapter["hides_moves"]) == ("From one", True)


def test_an_import_names_the_games_that_it_left_out(visit, owner):
    page = visit(owner, "/chess/studies")
    page.get_by_label("Or paste").fill('[Event "A"]\n1. e4 *\n[Event "B"]\n1. e4 (1. e5) *')
    press(page, "Import")
    expect(page.locator("#import-faults")).to_contain_text("Game 2, line 4", timeout=WORKER_MS)
    tap(page.get_by_role("link", name="Open the study"))
    expect(page.locator(".chapters summary")).to_have_text("1/1 · A")


def test_a_reader_finds_hidden_moves_and_is_sent_none_before(server, visit, owner):
    study = forks_of(owner)
    owner.post(f"{chapter_of(study)}/edit", version=1, hides_moves=True)
    owner.post(f"chess/studies/{study['id']}/edit", version=1, club=True)
    for person in (server.people(1)[0], owner):
        page, guess = visit(person, f"/chess/studies/{study['id']}"), "#guess"
        expect(page.locator(guess)).to_contain_text("What comes next?")
        expect(page.locator("#move-tree button")).to_have_text(["Start"])
        assert ("king and rook" in page.content()) == (person is owner)
        for move, verdict in (("e1e2", "not the move"), ("d5b6", "a side line")):
            click_move(page, move)
            expect(page.locator(guess)).to_contain_text(verdict)
            page.keyboard.press("ArrowLeft")
        click_move(page, "d5c7")
        expect(page.locator(guess)).to_have_text("Yes, that is the move!")
        expect(page.locator("#now-comment")).to_have_text("The fork: king and rook.")
        press(page, "One move on")
        expect(page.locator("#now-move")).to_have_text("1… Kd7")
        expect(page.locator("#move-tree")).not_to_contain_text("Nxa8")
