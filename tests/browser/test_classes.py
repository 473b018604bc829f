"""A teacher's lesson, on the smallest phone and on the projector."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from .hands import follow, piece_on, press, quick_taps, tap
from .screens import PHONES, out_of_view

PHONE = PHONES[0]
ENDGAME = "4k3/8/8/8/8/8/8/R3K3 w"


@pytest.fixture(scope="module")
def head(server):
    return server.enrol("head.of.classes", organiser=True)[0]


@pytest.fixture
def class_of(server, head):
    def make(size):
        teacher, *pupils = server.people(size + 1)
        names = [pupil.name for pupil in pupils]
        path = f"classes/{head.post('classes', 201, name=f'Class of {teacher.name}')['id']}"
        head.post(f"{path}/teachers", name=teacher.name)
        head.post(f"{path}/pupils", pupils=names)
        server.shell(
            f"for name in {names!r}: "
            "User.objects.filter(username=name).update(full_name=f'Pupil {name.upper()}')"
        )
        return SimpleNamespace(teacher=teacher, pupils=pupils, path=path)

    return make


def test_a_teacher_pairs_those_who_are_here_and_rules_on_a_game(class_of, visit):
    room = class_of(4)
    page = visit(room.teacher, f"/{room.path}", PHONE)
    expect(page.locator("#here h2")).to_have_text("Here: 0 of 4")
    phones = [visit(pupil, "/", PHONE) for pupil in room.pupils[:3]]
    expect(page.locator("#here h2")).to_have_text("Here: 3 of 4")

    follow(page, "Pair everyone")
    page.get_by_text("Start from a position").click()
    page.get_by_label("A FEN").fill(ENDGAME)
    expect(page.locator("#position-verdict")).to_have_text("White to move.")
    list(quick_taps(page, "Start the games"))
    page.wait_for_url("**#games")
    expect(page.locator("#paired h2")).to_have_text("2 paired games in play")
    expect(page.get_by_text("is the odd one out, and plays the computer")).to_be_in_viewport()
    for phone in phones:
        phone.wait_for_url("**/games/*")
        expect(piece_on(phone, "a1")).to_have_attribute("data-piece", "R")
        assert "Pupil " not in phone.content()

    tap(page.locator("#paired .row-link").first)
    expect(page.locator(".plate-name")).to_have_text([re.compile("^Pupil [A-Z]")] * 2)
    (player, _) = (phone for phone in phones if phone.url == page.url)
    follow(page, "Rule on this game")
    page.get_by_label("A draw").check()
    page.get_by_label("Reason").fill("The bell has rung")
    press(page, "Make the ruling")
    expect(page.get_by_text("the players have been told")).to_be_visible()
    expect(player.locator("#subline")).to_contain_text("The bell has rung")


def test_a_pupils_open_pages_follow_the_switches_and_the_pause(class_of, visit):
    room = class_of(2)
    ana, ben = room.pupils
    game = ana.create("chess", ben, clock={"initial": 3600})
    page, home = visit(room.teacher, f"/{room.path}", PHONE), visit(ana, "/", PHONE)
    table = visit(ben, game, PHONE)
    chess = home.get_by_role("region", name="Chess")

    page.get_by_label("Chess", exact=True).check()
    press(page, "Apply")
    expect(chess).to_contain_text("Your teacher has switched Chess off")
    expect(chess.get_by_role("button")).to_have_count(0)
    expect(chess.get_by_role("link")).to_have_count(0)

    press(page, "Pause the clocks")
    expect(table.locator("#paused")).to_be_visible()
    press(page, "Resume the clocks")
    expect(table.locator("#paused")).to_be_hidden()

    ana.do(game, "resign")
    table.reload()
    expect(table.locator("#headline")).to_have_text("You won!")
    expect(table.get_by_role("button", name="Rematch")).to_have_count(0)

    press(page, "Switch everything on now")
    expect(chess.get_by_role("button", name="Play the computer")).to_be_visible()


def test_slips_survive_a_reload_and_the_class_is_archived(class_of, visit):
    room = class_of(3)
    page = visit(room.teacher, f"/{room.path}/manage", PHONE)
    page.get_by_label("Everyone").check()
    press(page, "New passwords")
    expect(page.locator("main section")).to_have_count(3)
    slips = page.locator("main").inner_text()
    page.reload()
    assert page.locator("main").inner_text() == slips

    page.goto(f"/{room.path}/manage")
    follow(page, "Archive at the year’s end")
    press(page, "Archive the class")
    expect(page.get_by_text("This class was archived")).to_be_visible()
    expect(page.get_by_role("link", name="Pair everyone")).to_have_count(0)


def test_the_wall_fits_the_projector_and_follows_the_moves(class_of, visit):
    room = class_of(16)
    page = visit(room.teacher, f"/{room.path}/wall")
    expect(page.get_by_text("Games appear here")).to_be_visible()
    for count in (1, 3, 8, 12, 15, 16):
        for pupil in room.pupils[page.locator(".tile").count() : count]:
            pupil.create("crazy-eights" if count == 8 else "chess", "computer:1")
        expect(page.locator(".tile")).to_have_count(count)
        for width, height in ((1280, 720), (1920, 1080), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            assert out_of_view(page, ".miniature") == []
            assert page.evaluate("document.documentElement.scrollHeight") <= height

    ana = room.pupils[0]
    ana.act(ana.get("turns")["results"][0], "e4")
    e4 = page.locator(".tile").first.locator(".square").nth(36)
    expect(e4.locator(".piece")).to_have_attribute("data-piece", "P")
