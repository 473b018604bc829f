import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves
from tests.support.homework import FORK, give, give_own_puzzle

from .conftest import PHONE
from .hands import (
    WORKER_MS,
    click_move,
    expect_shapes,
    follow,
    piece_on,
    press,
    square,
    tab_to,
    tap,
)

SMALL = {**PHONE, "viewport": {"width": 360, "height": 640}}
A_WEEK_PASSES = """
from datetime import timedelta
from django.db.models import F
from chessgame.puzzles.models import Attempt, Card, Homework
week = timedelta(days=7)
Attempt.objects.update(decided_at=F("decided_at") - week)
Homework.objects.update(given_at=F("given_at") - week)
for card in Card.objects.exclude(reviewed=None):
    card.due, card.reviewed, card.practised = card.due - week, card.reviewed - week, None
    card.save()
"""


def found_class(server, teacher, *pupils):
    name = f"Class of {teacher.name}"
    server.shell(
        f"made = User.objects.named({teacher.name!r}).classes_taught.create(name={name!r})\n"
        f"made.pupils.set(User.objects.filter(username__in={[each.name for each in pupils]!r}))"
    )
    return teacher.get("classes")["results"][0]["id"]


@pytest.fixture
def lesson(server):
    teacher, pupil = server.people(2)
    return teacher, pupil, found_class(server, teacher, pupil)


def at_rest(page):
    page.wait_for_load_state()
    expect(page.locator("#main[data-state]:not([data-busy])")).to_be_visible()


def play(page, uci):
    at_rest(page)
    click_move(page, uci)


def says(page, headline):
    expect(page.locator("#headline")).to_have_text(headline)
    at_rest(page)


def test_from_a_blunder_to_its_puzzle_its_return_and_the_teachers_grid(own_server, visit):
    teacher, ana, ben = own_server.start().enrol("ms.reed", "ana", "ben")
    class_id = found_class(own_server, teacher, ana, ben)
    game = ana.create("chess", ben)
    play_moves(game, [ana, ben], "e4 e5 Bc4 Nc6 Qh5 Nf6")
    phone = visit(ana, game, SMALL)
    expect(phone.locator("#headline")).to_have_text("Your turn")
    click_move(phone, "h5e2")
    expect(piece_on(phone, "e2")).to_be_visible()
    expect(phone.locator("#headline")).not_to_have_text("Your turn")
    ben.do(game, "resign")

    phone.goto("/")
    expect(phone.get_by_text("1 to practise today")).to_be_visible(timeout=WORKER_MS)
    laptop = visit(teacher, f"/classes/{class_id}")
    expect(laptop.get_by_text("missed mates in one this month")).to_be_visible()
    follow(laptop, "New homework")
    tap(laptop.locator("form", has_text="own mistakes").get_by_role("button"))
    press(laptop, "Give")
    cell = laptop.locator("#grid tr", has_text="ana").locator("td a")
    expect(cell).to_have_attribute("aria-label", "Not tried")

    follow(phone, "Start")
    expect(phone.locator("#words")).to_contain_text(re.compile(r"You played Qe2 here \w+day\."))
    play(phone, "h5e5")
    says(phone, "That is not it.")
    expect(phone.locator("#words")).to_have_text("Qxe5+ is answered by Nxe5.")
    expect(cell).to_have_attribute("aria-label", "Not solved")
    press(phone, "Try again")
    play(phone, "h5f7")
    says(phone, "You got there!")
    expect(cell).to_have_attribute("aria-label", "Solved later")
    cell.click()
    expect(laptop.get_by_text("Qxe5+?")).to_be_visible()

    phone.goto("/")
    expect(phone.get_by_text("to practise today")).to_have_count(0)
    own_server.shell(A_WEEK_PASSES)
    phone.reload()
    follow(phone, "Practise")
    play(phone, "h5f7")
    says(phone, "Solved!")
    expect(phone.locator("#words")).to_have_text(re.compile(r"It comes back in \d+ days\."))
    follow(phone, "Next")
    expect(phone.get_by_text("That is all for today")).to_be_visible()
    assert "Traceback" not in own_server.output


def test_the_opponents_move_plays_first_and_all_fits_a_small_phone(server, visit):
    (ana,) = server.people(1)
    daily = ana.get("chess/puzzles/daily")
    page = visit(ana, f"/chess/puzzles/{daily['id']}", SMALL)
    expect(square(page, daily["last_move"][2:4])).to_have_attribute("data-last", "")
    at_rest(page)
    for part in ("#board", "#hint", "#give-up"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_hints_the_reply_and_the_analysis(lesson, visit):
    teacher, pupil, class_id = lesson
    page = visit(pupil, f"/chess/puzzles/{give_own_puzzle(teacher, class_id)[0]}", SMALL)
    at_rest(page)
    press(page, "Hint")
    expect_shapes(page, "Ge4")
    press(page, "Next hint")
    expect_shapes(page, "Ge4d6")
    play(page, "e4d6")
    says(page, "Right!")
    expect(piece_on(page, "d7")).to_have_attribute("data-piece", "k")
    play(page, "d6c8")
    says(page, "You got there!")
    follow(page, "Analyse")
    expect(page.locator("#move-tree")).to_contain_text("Nxc8")


def test_giving_up_plays_the_answer_which_can_then_be_tried(lesson, visit):
    teacher, pupil, class_id = lesson
    page = visit(pupil, f"/chess/puzzles/{give_own_puzzle(teacher, class_id)[0]}")
    at_rest(page)
    press(page, "Show the answer")
    expect(piece_on(page, "c8")).to_have_attribute("data-piece", "N")
    says(page, "Here is the answer.")
    expect(page.locator("#rating-change")).to_contain_text("−")
    press(page, "Try it")
    play(page, "e4d6")
    says(page, "Right!")


def test_homework_is_done_by_keyboard_alone(lesson, visit):
    teacher, pupil, class_id = lesson
    page = visit(pupil, f"/chess/puzzles/next?homework={give_own_puzzle(teacher, class_id)[2]}")
    at_rest(page)
    tab_to(page, "#board .square")
    up, left = "ArrowUp", "ArrowLeft"
    for key in (up, up, "Enter", up, up, left, "Enter"):
        page.keyboard.press(key)
    says(page, "Right!")
    tab_to(page, "#typed-move input")
    page.keyboard.type("Nxc8\n")
    says(page, "Solved!")
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_text("All done.")).to_be_visible()


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(lesson, visit, complaints):
    teacher, pupil, class_id = lesson
    puzzle, _, homework = give_own_puzzle(teacher, class_id)
    page = visit(pupil, f"/chess/puzzles/{puzzle}")
    page.route("**/attempts*", lambda route: route.fetch() and route.abort(), times=1)
    play(page, "h2h3")
    says(page, "That is not it.")
    assert pupil.get(f"chess/homework/{homework}")["pupils"][0]["cells"][0]["wrong"] == [["h2h3"]]
    assert "ERR_FAILED" in complaints.pop()


def test_a_teacher_makes_a_puzzle_is_warned_and_puts_it_in_a_set(lesson, visit):
    teacher, pupil, class_id = lesson
    page = visit(teacher, f"/chess/editor?position={quote('6k1/5ppp/8/3q4/8/1B6/5PPP/3R2K1 w')}")
    expect(page.get_by_role("link", name="Make a puzzle")).to_have_attribute(
        "href", re.compile(".")
    )
    follow(page, "Make a puzzle")
    expect(square(page, "d1")).to_have_attribute("data-movable", "")
    click_move(page, "d1d5")
    expect(page.locator("#lines")).to_contain_text("Rxd5")
    page.get_by_label("Prompt").fill("Win <b>the</b> queen.")
    press(page, "Save")
    expect(page.locator("#check")).to_contain_text("Bxd5", timeout=WORKER_MS)
    press(page, "Accept it")
    expect(page.locator("#check")).to_contain_text("no other solution")
    follow(page, "Put it in a set")
    page.get_by_label("White to move.").check()
    press(page, "Add the ticked puzzles")
    expect(page.get_by_text("Also accepted:")).to_be_visible()
    homework = give(teacher, page.url.rpartition("/")[2], class_id)
    phone = visit(pupil, f"/chess/puzzles/next?homework={homework}", SMALL)
    expect(phone.locator("#words")).to_have_text("Win <b>the</b> queen.")
    play(phone, "b3d5")
    says(phone, "Solved!")


def test_a_teacher_imports_epd_and_hears_of_a_bad_line(lesson, visit):
    page = visit(lesson[0], "/chess/puzzles/all?source=own")
    page.get_by_label("Or paste them").fill(f'{FORK[:-4]} bm Nd6+; id "Fork";\n{FORK[:-4]} bm Qh5;')
    press(page, "Import")
    expect(page.locator("#import-faults")).to_contain_text("Puzzle 2, line 2:", timeout=WORKER_MS)
    follow(page, "See the puzzles")
    expect(page.locator(".diagrams li")).to_have_count(1)


def test_first_steps_lead_by_stars_to_a_game(server, visit):
    (ana,) = server.people(1)
    page = visit(ana, "/", SMALL)
    follow(page, "Learn the moves")
    tap(page.locator(".stop[aria-current]"))
    expect_shapes(page, "Gd2d6")
    play(page, "d2d6")
    expect(page.locator(".cheer .stars")).to_have_attribute("data-stars", "3")
    follow(page, "Next")
    expect(page.locator("[data-star]")).to_have_count(3)
    play(page, "b2b6")
    expect(page.locator("[data-star]")).to_have_count(2)

    page.goto("/chess/first-steps/promotion-1")
    play(page, "d6d7")
    expect_shapes(page, "Gd7d8")
    play(page, "d7d8")
    tap(page.get_by_role("button", name=re.compile("queen", re.IGNORECASE)))
    expect(page.locator("#words")).to_have_text("Well done!")

    page.goto("/chess/first-steps/en-passant-2")
    expect(piece_on(page, "g5")).to_be_visible()
    play(page, "b5b6")
    expect(page.locator("#words")).to_contain_text("Try again")
    press(page, "Again")
    play(page, "f5g6")
    press(page, "Play a game!")
    expect(page.locator("#headline")).to_have_text("Your turn")


def test_a_new_organiser_is_offered_their_browsers_time_zone(own_server, visit):
    link = re.search(r"http\S+/setup/\S+", own_server.start().output)[0]
    page = visit(None, link, timezone_id="Asia/Tokyo")
    expect(page.get_by_label("Time zone")).to_have_value("Asia/Tokyo")


def test_a_teacher_makes_a_puzzle_of_a_chapter(lesson, visit):
    chapter = {"position": FORK, "nodes": [{}, {"parent": 0, "uci": "e4d6"}]}
    study = lesson[0].post("chess/studies", 201, name="Forks", chapter=chapter)["id"]
    page = visit(lesson[0], f"/chess/studies/{study}")
    press(page, "Make a puzzle of this chapter")
    expect(page.locator("#lines")).to_contain_text("Nd6+")
